import sys

if __name__ == "__main__":
    # Before any import of ours, since an older Python cannot even read them.
    if sys.version_info < (3, 11):  # noqa: UP036
        found = sys.version.split()[0]
        print(f"Knight Hops needs Python 3.11 or later, and this is {found}.", file=sys.stderr)
        raise SystemExit(2)

    from visualizer.cli import main

    raise SystemExit(main())

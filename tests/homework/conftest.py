from tests.homework.children import brief_evidence, brief_trials  # noqa: F401

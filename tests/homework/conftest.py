from tests.homework.children import (  # noqa: F401
    brief_evidence,
    brief_searches,
    brief_trials,
    quick_jvm,
)

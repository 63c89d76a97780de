from tests.grading.children import brief_evidence, compiled_child  # noqa: F401

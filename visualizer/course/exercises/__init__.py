"""Questions for Practice and worksheets. Each judges by the rule, so any valid answer passes."""

"""Questions for Practice and worksheets. Each question accepts every valid answer."""

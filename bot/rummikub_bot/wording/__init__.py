"""What chat and the page must say alike."""

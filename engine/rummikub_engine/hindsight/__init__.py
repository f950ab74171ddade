"""What can be proved about a lost game once every rack is known. Whatever runs out of steps is left unsaid."""

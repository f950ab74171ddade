"""For whoever runs the bot: the command line, settings, logs and the demo."""

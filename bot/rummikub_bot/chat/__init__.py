"""Everything that speaks to Discord: commands and controls in, screens out."""

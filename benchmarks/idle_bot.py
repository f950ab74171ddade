"""The yardstick for load.py: a discord.py bot that answers everything with a 30 KB picture and five buttons."""

import os
from io import BytesIO

import discord

PICTURE = os.urandom(30_000)
client = discord.Client(intents=discord.Intents(guilds=True))


@client.event
async def on_interaction(interaction):
    view = discord.ui.View(timeout=None)
    for number in range(5):
        view.add_item(discord.ui.Button(label=str(number), custom_id=str(number)))
    view.stop()
    await interaction.response.send_message(file=discord.File(BytesIO(PICTURE), "table.png"), view=view, ephemeral=True)


if __name__ == "__main__":
    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)

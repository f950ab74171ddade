"""A room in other languages, whose players still ask for buttons by their English labels."""

from rummikub_bot.language import ENGLISH
from tests.payloads import nodes
from tests.translated import CONTEXTS, said

from .room import Room, components, labels, message_of

_WORDS = ("content", "description", "label", "placeholder", "title", "name")


def strings_in(payload):
    return [node[key] for node in nodes(payload) for key in _WORDS if isinstance(node.get(key), str)]


def wording(message):
    return "\n".join([message_of(message).content or "", *strings_in(components(message))])


class Abroad(Room):
    personal = public_language = ENGLISH

    async def speak(self, personal, public):
        self.personal, self.public_language = personal, public
        self.moderator = self.member("mod", manage_guild=True)
        await self.slash(self.moderator, "rummikub settings", language=public.code)
        for player in (self.ann, self.bob, self.cat, self.dan, self.eve, self.moderator):
            await self.slash(player, "rummikub language", language=personal.code)

    def label(self, english, message):
        """As that message has it, if it does."""
        for language in (self.personal, self.public_language):
            for context in CONTEXTS:
                if (label := said(language.code, english, context)) in labels(message):
                    return label
        return None

    async def click(self, player, label, message=None):
        return await super().click(player, self.label(label, message or self.board) or label, message)

    @property
    def on_turn(self):
        match = self.stored()
        return next(player for player in self.players if player.id == match.seats[match.game.turn].user_id)

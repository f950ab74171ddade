"""What a user can do. Each action returns once it is answered and the bot has gone quiet."""

from __future__ import annotations

import asyncio
from contextlib import suppress

from .model import APP, MAX_FILE, Interaction, Message


class Players:
    async def slash(self, user, name, /, *, channel=None, **options) -> Interaction:
        return await self._interact(2, user, channel or self.channel, self._command(name, options))

    async def autocomplete(self, user, name, focused, /, *, channel=None, **options) -> list | None:
        return (await self._interact(4, user, channel or self.channel, self._command(name, options, focused))).choices

    async def click(self, user, message: Message, which: str, values=None) -> Interaction:
        """`which` is a custom_id, label or placeholder. Pass one of message.earlier for a stale click."""
        assert message.to in (None, user) and not message.deleted, "the user cannot see that message"
        found = [c for c in message.controls if which in (c["custom_id"], c.get("label"), c.get("placeholder"))]
        assert found and not found[0].get("disabled"), f"no enabled control {which!r} in {message.controls}"
        control = found[0]
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if control["type"] != 2:
            assert control.get("min_values", 1) <= len(values) <= control.get("max_values", 1), "wrong count"
            assert control["type"] != 3 or set(values) <= {o["value"] for o in control["options"]}, "not offered"
            data["values"] = [str(getattr(v, "id", v)) for v in values]
            message.chosen[control["id"]] = message.chosen[control["custom_id"]] = data["values"]
            data |= {"resolved": self._resolved(values)} if control["type"] != 3 else {}
        return await self._interact(3, user, message.channel, data, self.messages[message.id])

    select = click

    async def tick(self, user, message: Message, *labels: str) -> list[Interaction]:
        """Adds to what the user sees ticked, as a tap on each option would."""
        wanted, made = list(labels), []
        for menu in (c for c in message.controls if c.get("min_values") == 0):
            free = (o for o in menu["options"] if o["value"] not in message.ticked(menu))
            if values := [o["value"] for o in free if o["label"] in wanted and not wanted.remove(o["label"])]:
                made.append(await self.select(user, message, menu["custom_id"], message.ticked(menu) + values))
        assert not wanted, f"{wanted} cannot be ticked"
        return made

    async def press(self, user, message: Message, custom_id: str) -> Interaction:
        """Any id at all, even on a message that has since been deleted, as a press in flight would be."""
        return await self._interact(3, user, message.channel, {"custom_id": custom_id, "component_type": 2}, message)

    async def submit(self, opened: Interaction, values: dict) -> Interaction:
        """Submit the modal that `opened` showed. Keys are custom_ids or labels."""

        def answer(c, label=None):
            if c["type"] == 1:
                return {"type": 1, "components": [answer(x) for x in c["components"]]}
            if c["type"] == 18:
                return {"type": 18, "component": answer(c["component"], c["label"])}
            key, blank = ("value", c.get("value", "")) if c["type"] in (4, 21, 23) else ("values", [])
            value = values.get(c["custom_id"], values.get(label or c.get("label"), blank))
            return {"type": c["type"], "custom_id": c["custom_id"], key: value}

        rows = [answer(c) for c in opened.modal["components"] if c["type"] != 10]
        data = {"custom_id": opened.modal["custom_id"], "components": rows}
        return await self._interact(5, opened.user, opened.channel, data, opened.source)

    def _command(self, name, given, focused=None):
        top, *rest = name.split()
        spec = {c["name"]: c for group in self.commands.values() for c in group}[top]  # KeyError: never synced
        data = node = {"id": spec["id"], "name": top, "type": 1, "resolved": self._resolved(given.values())}
        if "guild_id" in spec:
            data["guild_id"] = spec["guild_id"]
        for part in rest:
            spec = {o["name"]: o for o in spec["options"]}[part]
            node["options"] = [{"name": part, "type": spec["type"]}]
            node = node["options"][0]
        known = {o["name"]: o for o in spec.get("options", [])}
        assert focused or all(n in given for n, o in known.items() if o.get("required")), "missing option"
        node["options"] = [
            {"name": n, "type": known[n]["type"], "value": str(v.id) if hasattr(v, "id") else v}
            | ({"focused": True} if n == focused else {})
            for n, v in given.items()
        ]
        return data

    async def _interact(self, kind, user, channel, data, source=None):
        it = Interaction(self._id(), kind, user, channel, source)
        self.interactions[token := f"secret-{it.id}"] = it
        event = {"id": str(it.id), "token": token, "application_id": str(APP), "type": kind, "version": 1}
        event |= {"data": data, "channel": self._channel(channel), "channel_id": str(channel.id), "locale": user.locale}
        event |= {"app_permissions": str(channel.permissions), "attachment_size_limit": MAX_FILE}
        event |= {"context": 0 if channel.guild else 1, "authorizing_integration_owners": {"0": channel.guild or 0}}
        if channel.guild:
            event |= {"guild_id": str(channel.guild), "member": self._member(user)}
        else:
            event["user"] = self._user(user)
        if source:
            event["message"] = self._message(source)
        await self.dispatch("INTERACTION_CREATE", event, channel.guild)
        try:
            async with asyncio.timeout(3):  # not wait_for, which can swallow a cancellation before Python 3.12
                await it.acked.wait()
        except TimeoutError:
            self.problems.append(f"not acknowledged in 3 s: {data.get('name') or data['custom_id']}")
        else:
            with suppress(TimeoutError):  # a few presses are only ever acknowledged
                async with asyncio.timeout(5):
                    await it.answered.wait()
        await self.settle()
        return it

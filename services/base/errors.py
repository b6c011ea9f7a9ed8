"""The errors whose text is meant for a person to read."""

from locales import ENGLISH, Language, say


class Refusal(Exception):
    """A request that can't be met. Its locale message names the cause and the way out."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values

    def text(self, language: Language) -> str:
        return say(language, self.key, **self.values)

    def __str__(self) -> str:
        return self.text(ENGLISH)


class NoAnswer(Refusal):
    """A request went out to another service, and may or may not have been carried out."""


class SetupError(Exception):
    """A wrong setting, file or argument, told to whoever runs the bot in one line."""


class TokenRejected(SetupError):
    def __init__(self) -> None:
        super().__init__("TELEGRAM_BOT_TOKEN: Telegram rejected it; copy it again from @BotFather")

"""The Last Lock: a lock-keeper's journal, on a canal that closes in the spring."""

from companion.demo.stage import Stage
from companion.journal.store import Store
from companion.rules.games.plain.presets import PRESETS

_PROMPTS = """\
Hearts: It is about someone who passes through.
Diamonds: It is about something that the water brings.
Clubs: It is about the gates, the house or the towpath.
Spades: It is about the weather and the dark.
Ace: This has never happened before. Why today?
2: There are two of them, and they do not match.
3: It wakes you. What do you take with you to the door?
4: You have been putting this off. What makes you begin?
5: It costs more than you have. What do you offer instead?
6: The keeper before you left a note about this. What did it get wrong?
7: It comes back. What has changed?
8: You are sure that nobody saw. Who did?
9: It is small, and it makes the day. Describe it closely.
10: It is too much for one person. Whom do you ask?
Jack: Somebody is lying about it. How can you tell?
Queen: It reminds you of home. Which part?
King: A letter comes from the canal company. With the fourth, the lock closes.
"""
_DAYS = [
    ("7H", "The coal boat again, riding high. She has sold the coal and kept the parrot."),
    ("3S 9D", "Hail on the slates at four. I took the lamp and one boot. By morning a pear was turning in the lock."),
    ("KC", "The company writes that the lower gate will not be mended. I have mended it."),
    ("6D", "“Never open a floating box,” says old Marrow’s book. It held eleven spoons and a very good hat."),
    ("JH 4C", "A surveyor who says he is fishing. He has no hook. I began painting the beams, where he could see."),
    ("KS", "The second letter came wet through. Only “regret” could be read."),
    ("10S", "Ice from gate to gate. I asked the surveyor, and he took his coat off at once."),
]


def play(store: Store) -> Stage:
    stage = Stage(store, "The Last Lock", "plain", seed=0)
    stage.send(**next(preset["action"] for preset in PRESETS if preset["name"] == "Prompt journal"))
    stage.send("prompts", deck="shared", text=_PROMPTS)
    stage.send("character", character="keeper", sheet={"name": "The keeper"})
    for number, (cards, writing) in enumerate(_DAYS):
        if number == 3:
            stage.name_session("Autumn")
            stage.next_week()
        day = stage.send("day", deck="shared", cards=cards, character="keeper")
        stage.send("note", about=day.id, text=writing)
        if cards.startswith(("K", "10")):
            stage.send("star", about=day.id)
    stage.name_session("Winter")
    return stage

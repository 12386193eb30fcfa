"""The schemas of Ormrin's Cards TTRPG."""

from marshmallow import Schema

from companion.schemas.games import GameSchemas
from companion.schemas.games.ormrin import actions, cases, sheets

SCHEMAS = GameSchemas(
    actions={
        "check": actions.Check,
        "initiative": actions.Initiative,
        "end_conflict": actions.OnCharacters,
        "rest": actions.Rest,
        "new_day": actions.NewDay,
        "create_character": sheets.CreateCharacter,
        "character": sheets.Character,
        "award": actions.Award,
        "lose_level": actions.LoseLevel,
        "train": actions.Train,
        "merge_skills": actions.MergeSkills,
        "take_perk": actions.TakePerk,
    },
    questions={
        "check": actions.Setup,
        "odds": actions.Setup,
        "creation": sheets.Draft,
        "sheet": sheets.WhoseSheet,
        "owed": Schema,
    },
    score_case=cases.ScoreCase,
    odds_case=cases.OddsCase,
    typing=cases.TYPING,
)

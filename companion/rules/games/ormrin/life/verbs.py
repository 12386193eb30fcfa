"""The actions that this package adds to the game."""

from typing import Any

from companion.rules.game import Verb
from companion.rules.games.ormrin.life import ageing, calendar, money, subordinates, treatments

VERBS: dict[str, Verb[Any]] = {
    "treatment": Verb(treatments.TreatmentAction, treatments.Treatment.play, treatments.TreatmentResult),
    "pass_time": Verb(calendar.PassTime, calendar.pass_time, gm_only=True),
    "pay": Verb(money.Pay, money.pay),
    "earn": Verb(money.Earn, money.earn),
    "recruit": Verb(subordinates.Recruit, subordinates.recruit),
    "enlist": Verb(subordinates.Enlist, subordinates.enlist),
    "trade_post": Verb(subordinates.TradePost, subordinates.trade_post),
    "draw_for_age": Verb(ageing.DrawForAge, ageing.draw_for_age),
}

"""Life between the checks: treatments, the calendar, money, subordinates, ageing and what songs do."""

"""The game itself: functions of frozen values and a `Referee`, with no database in sight."""

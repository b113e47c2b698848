### Habits that many games show, and tips.


### Custom rules.


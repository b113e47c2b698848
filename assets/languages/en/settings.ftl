### Settings and keys.


### What went wrong with a file, a paste or a setting.


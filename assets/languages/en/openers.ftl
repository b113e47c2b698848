### The openers. Their diagrams are in assets/openers.toml.


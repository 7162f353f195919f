"""Pictures and widgets. They draw what they are given and know no rule."""

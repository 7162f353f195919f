"""Deployed hub configurations run this name: python -m match3.classroom.hub DIR"""

import runpy

if __name__ == "__main__":
    runpy.run_module("match3.launch.hub", run_name="__main__")

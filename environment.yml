# conda env create -f environment.yml, then: conda activate match3, and: jupyter lab
name: match3
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - anywidget>=0.11
  - beautifulsoup4>=4.13
  - filelock>=3.16
  - ipywidgets>=8.1
  - jinja2>=3.1
  - jupyterlab>=4.6
  - matplotlib-base>=3.10
  - numpy>=2.2
  - openpyxl>=3.1
  - platformdirs>=4
  - pyyaml>=6
  - typst-py>=0.15
  - xlrd>=2
  - xlsxwriter>=3.2
  # For the tests
  - hatchling
  - hypothesis
  - nbval>=0.11
  - playwright-python
  - pypdf
  - pytest
  - pytest-xdist
  - pip
  - pip:
      - jupyterlab-language-pack-tr-TR>=4.5
      - -e .

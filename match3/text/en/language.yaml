name: English
names: [english, eng, ingilizce]
jupyterlab_locale: en
unknown: "There is no language {value!r}. Choose one of: {known}."

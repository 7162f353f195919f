name: Türkçe
names: [türkçe, turkce, turkish, tur]
jupyterlab_locale: tr_TR
unknown: "{value!r} diye bir dil yok. Şunlardan birini seç: {known}."

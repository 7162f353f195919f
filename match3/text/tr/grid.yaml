board: Oyun tahtası. Ok tuşlarıyla dolaş, Enter ile mücevher seç.
cell: "satır {row}, sütun {col}: {gem}"
selected: seçili
lit: parlıyor
outlined: çerçeveli
hinted: önerilen hamle
again: Yeniden oyna
hint: İpucu
go_on: "{banner} Devam etmek için herhangi bir hücreye tıkla."
byline: "Yapan: {author}"
sound_on: "Ses: açık"
sound_off: "Ses: kapalı"

# Oyunun tasarım formu
title: Oyunun adı
author: Yapan
board_color: Tahtanın rengi
sound: Ses (her tahta sessiz başlar)
sound_none: Yok
sound_bells: Çanlar
sound_arcade: Atari
sound_bubbles: Baloncuklar
listen: Dinle
gems: "Mücevherler: hazır bir takım seç ya da her birine bir emoji, harf ya da resim ver. Çoğu tahtada ilk altısı kullanılır."
classic: Klasik mücevherler
gem: "Mücevher {number}"
emoji: emoji
color: renk
picture: Resim...
save: Kaydet
unsaved: Henüz kaydedilmedi.
not_a_picture: "{name} bir PNG, JPEG, GIF ya da WebP resmi değil."
picture_too_big: "{name} dosyası {most} MB sınırını aşıyor. Daha küçük bir resim seç."
picture_damaged: "{name} resim olarak açılamadı."

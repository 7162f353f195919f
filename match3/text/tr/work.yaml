not_saved: "`{about}` dosyası yazılamadı ({cause}). Daha önce kaydettiklerin duruyor, kodun da hâlâ bu defterde. Sorun giderilince kod hücresini yeniden çalıştır."
unreadable: "`{about}` dosyası okunamadı ({cause}). Ders onsuz devam ediyor."
disk_full: disk dolu
locked: klasör salt okunur ya da dosyayı başka bir program tutuyor
newer: "`my_game/progress.json` dosyası atölyenin daha yeni bir sürümünden geliyor; bu yüzden ona dokunulmuyor. Fonksiyonların yine kaydedilir, ama atölyeyi güncelleyene kadar denemelerin ve ipuçların sayılmaz."
restored: "`my_game/progress.json` dosyası bozulmuş; yerine yedeği kullanılıyor. Bozuk dosya `my_game/earlier` klasöründe saklanır."
damaged: "`my_game/progress.json` dosyası bozulmuş, yedeği de yok; deneme ve ipucu sayıları baştan başlıyor. Fonksiyonların ve geçtiğin adımlar yerinde. Bozuk dosya `my_game/earlier` klasöründe saklanır."
entries_dropped: "`my_game/progress.json` dosyasındaki bazı kayıtlar anlaşılamadı ve atlandı: {about}. Dosyanın eski hâli `my_game/earlier` klasöründe saklanır."
broken_part: "`my_game/{about}.py` dosyası yüklenemiyor; bu yüzden kütüphanedeki `{about}` kullanılıyor. Dosyayı düzelt ya da o adımın kontrolünden yeniden geç."
broken_draft: "Yazdığın `{about}` yüklenemedi; tahta onsuz çalışıyor. Nedenini görmek için kontrolünü çalıştır."
gone: "atölye klasörü taşınmış, adı değişmiş ya da bellek çıkarılmış; atölyeyi şimdiki yerinden yeniden başlat"
no_notebook: "`{about}` defter olarak okunamadı; bu yüzden bu dosyada yok."
left_out: "`{about}` teslim dosyasına sığmayacak kadar büyük; bu yüzden bu dosyada yok. Onu ayrıca kopyala."
not_kept: tarayıcı burada Python'a saklama alanı vermiyor; nedenini görmek için sayfayı yenile
design_damaged: "Oyununun tasarımı okunamıyor (`{about}`); bu yüzden klasik görünüm kullanılıyor. Yeni bir tasarım kaydedersen bu dosya `my_game/earlier` klasöründe saklanır."
design_unusable: "`{about}` kullanılamıyor; bu yüzden klasik görünüm kullanılıyor. {cause} Yeni bir tasarım kaydedersen bu dosya `my_game/earlier` klasöründe saklanır."

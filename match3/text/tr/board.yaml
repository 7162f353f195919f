score: Puan
target: Hedef
moves: Kalan hamle
possible: Olası hamle
best: Rekor
chain: "Zincir x{chain}!"
no_match: "Eşleşme olmadı; mücevherler yerine döndü."
leftover: "Bir eşleşme kaldı"
leftover_note: "Bu hamleden sonra tahtada bir eşleşme kaldığı için yeni bir tahta geldi."
stuck: "Hamle bulunamadı: yeni tahta"
game_over: Oyun bitti
won: Hedefe ulaştın!
lost: Hedefe ulaşamadın
final: "Puan: {score}"
record: "Şimdiye kadarki en yüksek puan bu."
bot: Bot oynasın
bot_stopped: "Bot durdu, çünkü oyun onun seçtiğini hamle olarak kabul etmedi: {move}"
new_board: Yeni tahta
plain_grid: "Tahta görünmüyor mu? Düz düğmeleri kullan"
settings: Parçaları değiştir
switches: "Bir parçanın işaretini kaldırırsan her yerde kütüphanedeki hâli kullanılır. Seninki kayıtlı kalır."
owner_draft: "Şu an denediğin: {names}"
owner_saved: "Senin parçaların: {names}"
owner_library: "Kütüphaneden gelenler: {names}"
not_started: "Bu defterde çalışmaya hazır bir `{name}` henüz yok; tahta şimdilik bitmiş olanını kullanıyor. Kendininkini yaz, kod hücresini çalıştır, sonra bu hücreyi yeniden çalıştır."
crashed: "Kod hata verip durdu."
endless: "Kod bir türlü bitmedi."
suspects: "Oyun devam edemedi. Şunların kontrolünü çalıştır: {names}"
games: Oyunlar
interrupted: "Durduruldu. Biten oyun sayısı: {done} / {games}. Bunların puanları duruyor."
best_not_saved: "Rekor kaydedilemedi ({cause})."
unusable: "Oyun bu sonucu kullanamıyor."
undone: "Tahta eski hâline döndü."
close_failure: "Bu mesajı kapat"
not_put_back: "try_swap False döndürdü ama tahtayı eski hâlinde bırakmadı."
match_refused: "Bu takas bir eşleşme yapardı ama try_swap False döndürdü."
not_swapped: "try_swap True döndürdü ama iki mücevher yer değiştirmedi."
no_swipe: "swipe_target, dx = {dx} ve dy = {dy} için None döndürdü; bu yüzden kaydırman tıklama sayıldı."
swipe_off_board: "Bu kaydırma tahtanın dışındaki bir hücreyi gösteriyor: {cell}"
stop_bot: "Botu durdur"
bot_game: "Bot oynadığı için bu puan rekor sayılmaz."
unusable_board: "`{name}` oynanamayacak bir tahta oluşturdu. {cause}"
unusable_cell: "`{name}` şu hücreyi verdi: `{value}`. Bu hücre {rows} x {cols} boyutundaki tahtanın dışında. Satırlar ve sütunlar sıfırdan sayılır."
unusable_neighbour: "`{name}` şu hücreyi verdi: `{value}`. Bu hücre, `{cell}` hücresinin komşusu değil."
unusable_number: "`{name}` şunu verdi: `{value}`. Oysa oyuna burada bir tam sayı gerekiyor."
unusable_huge: "`{name}` 15 basamaktan uzun bir sayı verdi; bu kadar büyük bir sayı gösterilemez."
unusable_size: "`{name}` fonksiyonunun sonucu {size} boyutunda olmalı. Verdiği ise şu: `{value}`"
unusable_fall: "`{name}`, `{cell}` hücresindeki mücevher için şu mesafeyi verdi: `{value}`. Bir mücevher yukarı doğru da son satırın altına da düşemez."
unusable_word: "`{name}` şunu verdi: `{value}`. Oyun yalnızca şunları, tam böyle yazılınca tanır: `{choices}`"
unusable_new_list: "`{name}` bir liste döndürdü, ama oyun o listeye bakmaz. Kendisine verilen tahtayı değiştirsin ve hiçbir şey döndürmesin."
unusable_kind: "`{name}` yeni bir özel mücevher türü verdi: `{value}`. Neleri patlatacağını kendi `reach` fonksiyonunla belirt: `house_rule(special_for=..., reach=...)`"
owner_house: "Kendi kuralların: {names}"
level: Bölüm

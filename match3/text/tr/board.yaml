score: Puan
target: Hedef
moves: Kalan hamle
possible: Olası hamle
best: Rekor
chain: "Zincir x{chain}!"
no_match: "Eşleşme olmadı; mücevherler yerine döndü."
leftover: "Bir eşleşme daha!"
leftover_note: "Tahtada bir eşleşme kaldı. Onu silen bir şey henüz olmadığı için yeni bir tahta geldi."
stuck: "Hamle kalmadı: yeni tahta"
game_over: Oyun bitti
won: Hedefe ulaştın!
lost: Hedefe ulaşamadın
final: "Puan: {score}"
record: "Şimdiye kadarki en yüksek puan bu."
bot: Bot oynasın
bot_stopped: "Bot durdu, çünkü seçtiği hamle geçerli değil: {move}"
new_board: Yeni tahta
plain_grid: "Tahta görünmüyor mu? Düz düğmeleri kullan"
settings: Parçaları değiştir
switches: "Bir parçanın işaretini kaldırırsan her yerde kütüphanedeki hâli kullanılır. Seninki kayıtlı kalır."
owner_draft: "Şu an denediğin: {names}"
owner_saved: "Senin parçaların: {names}"
owner_library: "Kütüphaneden gelenler: {names}"
not_started: "Senin yazdığın bir `{name}` henüz yok; tahta şimdilik hazır olanını kullanıyor. Kendininkini yaz, kod hücresini çalıştır, sonra bu hücreyi yeniden çalıştır."
crashed: "Kod hata verip durdu. Tahta eski hâline döndü."
endless: "Kod bir türlü bitmedi. Tahta eski hâline döndü."
suspects: "Oyun, kodunun verdiği sonuçla devam edemedi. Şunların kontrolünü çalıştır: {names}"
games: Oyunlar
interrupted: "Durduruldu. Biten oyun sayısı: {done} / {games}. Bunların puanları duruyor."
best_not_saved: "Rekor kaydedilemedi ({cause})."

decimal_mark: ","
thousands_mark: "."
percent: "%{value}"
race_title: Eşleşmeleri bulma süresi (alttaki daha hızlı)
race_x: Tahta sayısı
race_y: Saniye
scores_title: Botlar kaç puan aldı?
score: Puan
share: Oyunların yüzdesi
means: "Ortalama ve %95\ngüven aralığı"
bot: "{name}: ortalama {mean} ± {margin} (n = {games})"
bot_once: "{name}: {mean} (tek oyun, güven aralığı yok)"
win_title: Hedefe ne sıklıkla ulaşılıyor?
target: Hedef puan
win_rate: Kazanma oranı
band: "%95 güven aralığı (n = {games})"
at_target: "Hedef {target}: kazanma oranı {rate} ({low} ile {high} arası)"
bad_times: 'Yarış için her tahta sayısına sıfırdan büyük bir süre gerekir, örneğin {{"döngüler": {{100: 0.02}}}}. Verilen değer: {value}'
bad_results: 'Her botun adını ve puanlarını birlikte ver, örneğin {{"rastgele": results}}. Verilen değer: {value}'
bad_scores: "Grafik için simulate sonucunu ya da içinde en az bir puan olan bir liste ver. Verilen değer: {value}"
bad_target: "Hedef bir sayı olmalı. Verilen değer: {value}"

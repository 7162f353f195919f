quiz_bonus:
  text: >-
    `quiz_bonus(rows)` (ek puan), iç içe listeyle verilen puan tablosunu numpy dizisine çevirir. Tablonun {row_end} satırını ve {col_end} sütununu
    atar, kalan her sayıya {bonus} ekler. Sonucun boyutlarını (`shape`) ve listeye çevrilmiş hâlini (`tolist()`) bir demet olarak döndürür.
  criteria:
    - "`import` satırını yazıp listeyi numpy dizisine çeviriyor."
    - Dilim alarak {row_end} satırı ve {col_end} sütunu atıyor.
    - Her sayıya {bonus} ekliyor; boyutları ve listeyi döndürüyor.
  strings: {first: ilk, last: son}
price_alerts:
  text: >-
    `price_alerts(prices)` (fiyat uyarıları), günlük fiyatların listesini alır. Hem bir önceki güne göre {change} hem de {limit} liranın {side}
    olan fiyatları bir liste olarak döndürür. İlk gün sayılmaz. Döngü yerine numpy kullanır; `tolist()` diziyi listeye çevirir.
  criteria:
    - Listeyi diziye çevirip bir gün kaydırılmış iki dilimi karşılaştırıyor.
    - Bu maskeyi "{limit} liranın {side}" maskesiyle `&` kullanarak birleştiriyor.
    - Maskeyi aynı uzunluktaki dilime uyguluyor, bir liste döndürüyor.
  strings: {higher: yükselmiş, lower: düşmüş, above: üstünde, below: altında}
beside_gem:
  text: >-
    `beside_gem(row)` (mücevherin yanı), bir mücevher listesi alır ve aynı uzunlukta bir liste döndürür: sağ ya da sol komşusu {gem} numaralı
    mücevher olan hücreler için `True`, ötekiler için `False`. Döngü yerine numpy kullanır; `tolist()` diziyi listeye çevirir.
  criteria:
    - Listeyi diziye çeviriyor; aynı boyutlarda, her yeri `False` olan bir maske oluşturuyor.
    - Mücevherleri {gem} ile karşılaştırıp sonuçları iki yöne de birer hücre kaydırıyor.
    - İki yandan gelen işaretleri de koruyor, bir liste döndürüyor.
pair_mask:
  text: "`pair_mask` (ikili maskesi), yan yana duran aynı mücevherlerin ikisini de işaretler."
  mistake: "`=`, `False` değerlerini de yazar ve önceki işareti siler. `|=` ise yalnızca `True` değerlerini ekler."
  exit: Bir satırda 8 mücevher var. Üçlüleri bulmak için hangi dilimleri karşılaştırırsın? Her birinde kaç eleman olur?
  exit_answer: "`gems[:-2]`, `gems[1:-1]` ve `gems[2:]`. Altışar eleman olur, çünkü bir üçlü altı yerden başlayabilir."

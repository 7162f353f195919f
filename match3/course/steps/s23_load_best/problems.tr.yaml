update_stock:
  text: >-
    Bir kırtasiye, elindeki kalem sayısını bir dosyada tutuyor. Dosyanın yolu `path`; bu dosyanın var olduğunu kabul et. Bir kutuda {size} kalem bulunuyor.
    `update_stock(path, boxes)` (stoku güncelle) dosyadaki sayıyı okur, {changes}. Yeni sayıyı dosyada eskisinin yerine yazar ve döndürür.
  criteria:
    - Dosyayı yazmak için açmadan önce okuyor, okuduğunu sayıya çeviriyor.
    - "`{size} * boxes` kalemi istendiği gibi ekliyor ya da düşüyor, sonucu döndürüyor."
    - Dosyayı `"w"` ile açıp yeni sayıyı karakter dizisi olarak yazıyor.
  strings:
    arrive: yeni gelen `boxes` tane kutudaki kalemleri bu sayıya ekler
    sold: satılan `boxes` tane kutudaki kalemleri bu sayıdan düşer
zone_fare:
  text: >-
    `zone_fare(fares, text)` (bölge ücreti), otobüs ücretlerinin listesini ve karakter dizisi olarak girilmiş bölge numarasını alır.
    `text` değerini tam sayıya çevirip o indeksteki ücreti döndürür. Girilen değer tam sayı değilse {flat} döndürür. İndeks listeyi
    aşıyorsa `IndexError` hatasını yakalayıp listedeki {end} ücreti döndürür. Negatif sayı girilmeyecek.
  criteria:
    - "`text` değerini `try` bloğunda `int` ile çeviriyor, o indeksteki ücreti döndürüyor."
    - "`ValueError` hatasını adıyla yakalayıp {flat} döndürüyor."
    - "`IndexError` hatasını adıyla yakalayıp {end} ücreti döndürüyor."
  strings: {first: ilk, last: son}
colors_in:
  text: "`colors_in(text)` (renk sayısı), `text` içinde yazan tam sayıyı döndürür. Orada bir tam sayı yazmıyorsa {usual} sayısını döndürür."
load_nickname:
  text: >-
    Yolu `path` olan dosyada yalnızca bir oyuncunun adı yazıyor. `load_nickname(path)` (takma adı yükle), bu adın ilk {size} harfini
    döndürür. Böyle bir dosya yoksa `"Misafir"` döndürür.
  criteria:
    - Yolu `path` olan dosyayı `with open` ile açıp okuyor.
    - Adın ilk {size} harfini döndürüyor.
    - Dosyayı `try` bloğunda açıyor; `FileNotFoundError` hatasını yakalayıp `"Misafir"` döndürüyor.
  strings: {guest: Misafir, missing: olmayan}
twice_saved:
  text: "`twice_saved` (kaydedilenin iki katı), puanı dosyaya yazar, sonra dosyadan okuyup iki katını döndürür."
  mistake: Dosyada yalnızca rakam olsa da `read` karakter dizisi verir. `int` unutulunca `* 2` onu iki kez yan yana yazar.
  exit: Dosyada `90` yazıyor. Bir program dosyayı önce `"w"` ile açıyor, eski rekoru ondan sonra okuyup `int` ile çeviriyor. Ne olur? Neden?
  exit_answer: '`ValueError` çıkar. `"w"` dosyayı açar açmaz boşaltmıştır; `""` ise tam sayı değildir.'

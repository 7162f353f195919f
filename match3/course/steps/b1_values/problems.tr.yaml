team_chant:
  text: >-
    Program bir takım adı (`team`) sorar. Adın {side}, arada bir boşluk bırakarak `{cheer}` sözcüğünü ekler ve bu tezahüratı
    (`chant`) yazdırır. Sonra tezahüratın sonuna boşluksuz `{mark}` ekler; yeni hâlini alt satıra, arada bir boşlukla iki kez yazdırır.
  criteria:
    - Takımın adını sorup cevabı bir değişkene atıyor.
    - Adın {side} `{cheer}` sözcüğünü ekleyip yazdırıyor.
    - İkinci satıra tezahüratı, sonunda `{mark}` ile iki kez yazdırıyor.
  strings: {team: "Takım?", go: Haydi, bravo: Bravo, super: Süper, before: önüne, after: arkasına}
school_login:
  text: >-
    Program önce adı (`first`), sonra soyadını (`last`) sorar. Kullanıcı adı (`user`) için {left}, `{sign}` işareti ve {right}
    bu sırayla, boşluksuz birleştirilir. İlk satıra `Kullanıcı:` ve kullanıcı adı yazdırılır. İkinci satırda kullanıcı adı ve
    ona bitişik olarak `@{place}` yer alır.
  criteria:
    - İki cevabı iki ayrı değişkene atıyor.
    - "Parçaları doğru birleştiriyor: {left}, `{sign}`, {right}."
    - İki satırı da yazdırıyor; değişkenleri tırnak içine almıyor.
  strings:
    ask_first: "Adın?"
    ask_last: "Soyadın?"
    first: ad
    last: soyadı
    user: "Kullanıcı:"
    school: okul
    club: spor
    room: lise
new_captain:
  text: >-
    Takımın kaptanı (`captain`) şimdilik {captain}. Program yeni kaptanı sorar. Önce `Eski:` yazıp yanına eski kaptanın (`old`) adını,
    altına da `Yeni:` yazıp yanına yeni kaptanın adını yazdırır.
  strings: {who: "Yeni kaptan?", old: "Eski:", new: "Yeni:"}
door_sign:
  text: >-
    Program bir kapı yazısı hazırlar. Önce bir ad, sonra `*` gibi bir işaret sorar. Adı, solunda {count}, sağında da {count} işaretle,
    boşluk bırakmadan yazdırır. Adın {side} satırda `{notice}` yazar.
  criteria:
    - İki cevabı iki ayrı değişkene atıyor.
    - Adın her iki yanına `+` ile {count} işaret ekliyor.
    - Adın {side} satıra `{notice}` yazdırıyor.
  strings: {name: "Ad?", sign: "İşaret?", knock: Kapıyı çal, quiet: Sessiz ol, come: İçeri gel, below: altındaki, above: üstündeki}
gem_sandwich:
  text: Program bir mücevher (`gem`) harfi sorar. Ortasında `B`, iki yanında o mücevher olan satırı (`row`) yazdırır.
  mistake: Tırnak içindeki `"row"` bir karakter dizisidir, olduğu gibi yazılır. Değişkenin adı tırnaksız yazılmalı.
  exit: 'Şu üç kod satırı art arda çalışıyor: `a = "X"`, `b = a`, `a = "Y"`. Ardından `print(a, b, "b")` ne yazar? Neden?'
  exit_answer: '`Y X b`. `b` değişkeninde `a` değişkeninin eski değeri durur; `"b"` ise yalnızca bir karakter dizisidir.'
  strings: {gem: "Mücevher?"}

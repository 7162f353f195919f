band_name:
  text: >-
    Program iki sözcüğü (`first`, `second`) ayrı ayrı sorup bir müzik grubuna ad bulur. Adın başı (`start`) {front} sözcüğün
    ilk {head} harfi, sonu (`end`) {back} sözcüğün son {tail} harfidir. Program `Grup:` yazıp yanına bu adı yazdırır.
  criteria:
    - İki sözcüğü de soruyor, {front} sözcüğün ilk {head} harfini alıyor.
    - Uzunluğu ne olursa olsun {back} sözcüğün son {tail} harfini alıyor.
    - "`Grup:` ile birlikte iki parçayı bitişik yazdırıyor."
  strings: {ask_first: "Birinci sözcük?", ask_second: "İkinci sözcük?", first: birinci, second: ikinci, band: "Grup:"}
missing_letter:
  text: >-
    Program bir bulmaca hazırlar. Bir sözcük (`word`) sorar, onu {case} harfe çevirir ve her `{letter}` harfinin yerine `{sign}` koyar.
    Tek satıra önce bulmacayı, bir boşluktan sonra da parantez içinde kaç harfin gizlendiğini (`found`) yazdırır.
  criteria:
    - Sözcüğü {case} harfe çeviriyor ve bu sonucu kullanıyor.
    - Büyük de yazılmış olsa küçük de, gizlenen harflerin hepsini sayıyor.
    - Bu harflerin yerine `{sign}` koyuyor; bulmacayı ve sayıyı tek satıra yazdırıyor.
  strings: {word: "Sözcük?", upper: büyük, lower: küçük}
three_pieces:
  text: >-
    Program bir sözcük (`word`) sorar ve onu, aralarına `{sign}` koyarak üç parça hâlinde yazdırır: ilk harf (`first`), ortadaki
    bütün harfler (`middle`) ve son harf (`last`).
  strings: {word: "Sözcük?"}
club_notice:
  text: >-
    Program önce bir kulübün adını, sonra `0945` gibi dört rakamla toplanma saatini sorar. Bir f-string ile tek satıra, arada bir
    boşluk bırakarak {order} yazdırır. Ad {case} harfle yazılır; saat ile dakikanın arasına `{sign}` işareti konur.
  criteria:
    - Saati sayıya çevirmeden, dilimlerle saat ve dakika olarak ayırıyor.
    - Kulübün adını {case} harfe çeviriyor.
    - Bir f-string ile {order} yazdırıyor.
  strings:
    club: "Kulüp?"
    time: "Saat?"
    chess: Satranç
    upper: büyük
    lower: küçük
    club_first: önce adı, sonra saati
    time_first: önce saati, sonra adı
short_day:
  text: Program bir gün adı (`day`) sorar. İlk üç harfini (`short`) büyük harfle, yanına da sözcüğün uzunluğunu yazdırır.
  mistake: İndeksler 0'dan başlar. Dilim 1'den başlayınca ilk harf dışarıda kalır.
  exit: 'Önce `word = "python"`, sonra `word.upper()` çalışıyor. Ardından `print(word[1:4])` ne yazar? Neden?'
  exit_answer: "`yth`: 1, 2 ve 3. indeksler. `upper` metodunun sonucu değişkene atanmadığı için harfler küçük kalır."
  strings: {day: "Gün?", monday: Pazartesi, thursday: Perşembe, tuesday: Salı, sunday: Pazar}

hotel_room:
  text: >-
    Program önce katı (`floor`), sonra kapıyı (`door`) sorar; ikisi de birer rakamdır. Bu rakamlar aynı sırayla yan yana yazılınca
    oteldeki odanın (`room`) numarası çıkar. Program `Oda:` yazıp yanına bu numarayı, altına da `Arkadaş:` yazıp yanına arkadaşının oda numarasını
    yazdırır. Onun numarası seninkinin {gap} {way}.
  criteria:
    - İki rakamı sorup bunlardan iki basamaklı sayıyı oluşturuyor.
    - Hesap yapmadan önce `int` ile sayıya çeviriyor.
    - Oda numarasını, altına da arkadaşın oda numarasını doğru yazdırıyor.
  strings: {floor: "Kat?", door: "Kapı?", room: "Oda:", friend: "Arkadaş:", higher: fazlasıdır, lower: eksiğidir}
comic_savings:
  text: >-
    Program Ece'nin haftalık harçlığını (`money`) tam sayı olarak sorar. Ece her hafta {extra} lira {verb} biriktirir. Bir dergi
    {price} liradır. Program `Biriken:` yazıp yanına {weeks} haftada biriken parayı (`saved`), alt satıra da `Dergi:` yazıp yanına bu parayla
    en çok kaç dergi (`comics`) alınabileceğini yazdırır.
  criteria:
    - Girdiyi `int` ile sayıya çeviriyor.
    - Önce bir haftada, sonra {weeks} haftada biriken parayı hesaplıyor.
    - Dergi sayısını tam sayı olarak buluyor, iki satırı da yazdırıyor.
  strings:
    money: "Harçlık?"
    saved: "Biriken:"
    comics: "Dergi:"
    earns: daha kazanır ve parasının tamamını
    spends: harcar, kalanını
square_garden:
  text: >-
    Program kare biçimindeki bir bahçenin kenarını (`side`) tam sayı olarak sorar. Önce bahçenin alanını (`area`), sonra
    çitin (`fence`) uzunluğunu yazdırır. Çit, {gate} metrelik tek bir kapı dışında bahçeyi çepeçevre sarar.
  strings: {side: "Kenar?", area: "Alan:", fence: "Çit:"}
shared_taxi:
  text: >-
    Taksinin açılış ücreti {start} lira, her kilometresi {rate} liradır. Program önce kaç kilometre gidildiğini (ondalıklı
    olabilir), sonra yolcu sayısını sorar. Yolcular ücreti eşit paylaşır. Program `Kişi başı:` yazıp yanına bir yolcunun payını, iki
    ondalık basamağa yuvarlayarak yazdırır.
  criteria:
    - İki girdiyi de sayıya çeviriyor; kilometre için `float` kullanıyor.
    - Açılış dâhil bütün ücreti yolcu sayısına bölüyor.
    - Payı `round` ile iki ondalık basamağa yuvarlayıp yazdırıyor.
  strings: {km: "Kaç km?", people: "Kaç yolcu?", each: "Kişi başı:"}
free_throws:
  text: Serbest atış (`throws`) 1, basket (`baskets`) 2 puan getirir. Program hangisinden kaç tane attığını sorup puanını (`points`) yazdırır.
  mistake: "`input` karakter dizisi verir. `int` olmayınca `*` rakamları tekrarlar, `+` da yan yana getirir."
  exit: "`x = input()` çalışınca 4 yazdın. `x * 2`, `int(x) * 2` ve `int(x) / 2` işlemlerinin sonuçları ve veri tipleri nedir?"
  exit_answer: '`"44"` (`str`), `8` (`int`) ve `2.0` (`float`).'
  strings: {throws: "Kaç serbest atış?", baskets: "Kaç basket?", points: "Puan:"}

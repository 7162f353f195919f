buy_boxes:
  text: >-
    `buy_boxes(stock)` (kutu satın al), kırtasiyedeki ürünleri adetleriyle tutan bir sözlük alır. Adedi {least} sayısından küçük olan her
    üründen bir kutu alınır; kutudaki {box} tane, sözlükteki adede eklenir. Fonksiyon kaç kutu alındığını döndürür.
  criteria:
    - Sözlükteki bütün ürünleri adetleriyle dolaşıyor.
    - Yalnızca {least} sayısından küçük adetlere {box} ekliyor ve sonucu sözlüğe yazıyor.
    - Kutuları sıfırdan başlayarak sayıyor, sayıyı döngüden sonra döndürüyor.
  strings: {pen: kalem, glue: silgi, ruler: cetvel}
wash_step:
  text: >-
    `wash_step(tub)` (yıkama adımı), çamaşır makinesini bir adım ilerletir. Sözlüğü yerinde değiştirir, bir şey döndürmez. Evre (`"phase"`)
    `"fill"` (doldur) ise suya (`"water"`) {flow} ekler; su {full} ya da daha fazla olduysa evre `"wash"` (yıka) olur. Çağrı `"wash"`
    evresinde başladıysa su 0, evre `"done"` (bitti) olur. `"done"` evresinde hiçbir şey değişmez.
  criteria:
    - '`"fill"` evresinde suya önce {flow} ekliyor, sonra onu {full} ile karşılaştırıyor.'
    - '`"wash"` evresinde hem suyu hem sonraki evreyi sözlüğe yazıyor.'
    - Bir çağrıda yalnızca bir evrenin işini yapıyor.
move_bonus:
  text: >-
    `move_bonus(move)` (hamlenin ek puanı), `"gems"` en az {gems} ise {first} puan, `"chain"` en az {chain} ise {second} puan verir ve
    toplamı döndürür. Bir hamle ikisini de kazanabilir.
end_level:
  text: >-
    `end_level(game)` (bölümü bitir), sözlüğü yerinde değiştirerek tek bir evreyi uygular. Evre (`"phase"`) `"bonus"` ise kalan her hamle
    (`"moves"`) için `"won"` değerine {worth} ekler ve `"reset"` evresine geçer. Evre `"reset"` ise `"moves"` değerini {moves} yapar ve
    `"play"` evresine geçer. `"play"` evresinde hiçbir şey değişmez.
  criteria:
    - '`game["phase"]` değerine bakıyor ve bir çağrıda tek dal çalıştırıyor.'
    - Bir dalda puana hamle başına {worth} ekliyor, ötekinde hamle sayısını {moves} yapıyor.
    - İki dalda da sonraki evreyi sözlüğe yazıyor.
press_switch:
  text: '`press_switch` (düğmeye bas), lambanın düğmesine `times` kez basar. Her basışta lamba sönükse (`"off"`) yanar, yanıyorsa (`"on"`) söner.'
  mistake: İkinci `if`, ilkinin az önce yazdığı `"on"` değerini görür. Lamba aynı basışta yeniden söner.
  exit: '`n` başta 1. İlk kural "1 ise 2 yap", ikincisi "2 ise 3 yap". İkinci kural `if` ile başlarsa `n` kaç olur, `elif` ile başlarsa kaç olur? Neden?'
  exit_answer: "`if` ile 3, çünkü ikinci kural yeni değeri görür. `elif` ile 2, çünkü tek dal çalışır."

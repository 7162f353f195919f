# Defterdeki soruların başlıkları
heading: "{kind}: {title} ({level})"
predict: Tahmin et
order: Kodu diz
fix: Hatayı düzelt
write: Kendin yaz
warm_up: ısınma
practice: alıştırma
challenge: zor soru
your_code: Kodunu bu satırın altına yaz.
file_cell: "Çözüm, `{name}.py` dosyasında:"

# Tahminler
typed: "Kullanıcı şunları yazıyor: {typed}"
what_is: "`{code}` ne verir?"
what_is_printed: "Ekrana ne yazılır?"
which_cells: "Hangi hücreler? Üstlerine tıkla ya da şöyle yaz: `(0, 1), (2, 3)`"
commit_button: Cevabım bu
another_button: Bir tane daha
incomplete: "Cevabın henüz sayılmadı. Her soruya bir cevap yaz (soru sayısı: {count}) ve açtığın her parantezi kapat."
too_long: "Bu, kontrol edilemeyecek kadar uzun. Cevabın sayılmadı."
predicted_passed: Python da aynısını yapıyor
predicted_wrong: Python başka bir şey yapıyor
just_guess: "Tahmin sorularında ipucu yok. Bir tahminde bulun; ardından Python'un ne yaptığını ve nedenini göreceksin."
you_said: Senin cevabın
python_says: Python'un verdiği
without_form: 'Kutular olmadan cevaplamak için: step.practice("{name}", {blanks})'

# Kod
write_function: "Yukarıdaki kod hücresinde `{name}` kodunu yaz, o hücreyi çalıştır, sonra bunu yeniden çalıştır."
write_program: "Programını yukarıdaki kod hücresine, `%%program {name}` satırının altına yaz. Önce o hücreyi, sonra yeniden bunu çalıştır."
write_file: "Programını `{name}.py` dosyasına yaz ve Ctrl+S ile kaydet. Sonra bu kod hücresini yeniden çalıştır."
not_run: "Python henüz `{name}` diye bir şey görmedi. Yukarıdaki kod hücresini çalıştır. Çalıştırdıysan hata verip vermediğine ve adın tam olarak `{name}` diye yazıldığına bak."
program_not_run: "Önce yukarıdaki kod hücresini çalıştır. İlk kod satırı `%%program {name}` olmalı."
not_mended: "Kod, sana verildiği gibi duruyor. Düzelt ve yeniden çalıştır. Sorun şurada görülüyor:"
order_start: "Hangi kod satırı hepsinden önce çalışmalı? O en üstte, girintisiz durur."
make_file_button: "{name}.py dosyasını oluştur"
file_made: "`{name}.py` bu defterin yanında duruyor. Yukarıdaki bağlantıya tıklayıp aç."
file_failed: "`{name}.py` oluşturulamadı ya da okunamadı: {cause}"
without_buttons: 'Yardım: step.hint("{name}"), step.solution("{name}")'

# Programlar
type_here: "Cevabını yaz, Enter tuşuna bas"
enter_button: Gönder
again_button: Yeniden çalıştır
ended_silently: "Program bitti ama ekrana hiçbir şey yazmadı. Programda bir değeri yalnızca `print` gösterir."
cut: "Program burada görünenden daha fazlasını yazdı."
first_line: "`%%program` yalnızca kod hücresinin ilk satırı olursa çalışır. Onu en üste taşı."

# Tekrar
review_empty: "Henüz tekrar edecek bir şey yok. Bir soru cevapla ya da bir adımı geç, sonra yine gel."
review_from: "Soru {number} · {title}"
review_mend: "Aşağıdaki kodda bir hata var. Kutunun içinde düzelt."
review_finish: "Kodun, bıraktığın gibi duruyor. Bu kez doğrusunu bulabilecek misin?"
review_check_button: Kontrol et
review_next_button: Sonraki soru
review_skip_button: Bunu atla
review_done: "Bir oturuş için bu kadarı yeter. İlk denemede bildiklerin: {right} / {count}"
review_more_button: Yine de devam et
no_program: "Burada henüz kod yok."

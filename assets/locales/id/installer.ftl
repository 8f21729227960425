game-name = Lianliankan
tagline = Sambungkan pasangan ubin dan habiskan papan
file-llk = Papan Lianliankan
file-llkr = Rekaman Lianliankan
file-llkw = Daftar kata Lianliankan
welcome =
    Sambungkan pasangan. Habiskan papan.

    Lianliankan { $version } akan dipasang untuk Anda saja, tanpa perlu administrator. Jika Anda pernah bermain, rekor dan pengaturan tetap ada.

    Permainan ini gratis, dengan lisensi MIT.
finished = Lianliankan kini ada di menu Mulai.
play-now = Main sekarang
on-desktop = Buat pintasan di desktop
records-stay = Lianliankan akan dihapus. Rekor dan pengaturan tetap ada, kalau-kalau Anda memasangnya lagi.
still-running = Lianliankan sedang berjalan. Tutup dahulu, lalu pilih Coba Lagi.
newer-installed = Versi yang lebih baru, { $installed }, sudah terpasang. Ganti dengan { $version }?
windows-too-old = Lianliankan memerlukan Windows 10 64-bit atau yang lebih baru.
no-web-view =
    Lianliankan memerlukan Microsoft Edge WebView2, bagian gratis dari Windows yang tidak ada di komputer ini.

    Unduh dari Microsoft sekarang? Buka berkas unduhan sebelum bermain.

    { $address }

# What the page may ask of the phone, as `baizeAndroid`. Its side is app/bridge-android.ts. Only the annotated methods
# can be called from there, and they run on a thread of the WebView's.
.class public final Lbaize/Bridge;
.super Ljava/lang/Object;
.implements Ljava/lang/Runnable;

.field private final activity:Landroid/app/Activity;
.field private final insets:Lbaize/Insets;
.field private volatile picker:Landroid/content/Intent;

.method public constructor <init>(Landroid/app/Activity;Lbaize/Insets;)V
    .locals 0
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    iput-object p1, p0, Lbaize/Bridge;->activity:Landroid/app/Activity;
    iput-object p2, p0, Lbaize/Bridge;->insets:Lbaize/Insets;
    return-void
.end method

.method public insets()Ljava/lang/String;
    .locals 1
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    iget-object v0, p0, Lbaize/Bridge;->insets:Lbaize/Insets;
    iget-object v0, v0, Lbaize/Insets;->json:Ljava/lang/String;
    return-object v0
.end method

.method public vibrate(I)V
    .locals 3
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    if-lez p1, :done
    iget-object v0, p0, Lbaize/Bridge;->activity:Landroid/app/Activity;
    const-string v1, "vibrator"
    invoke-virtual {v0, v1}, Landroid/content/Context;->getSystemService(Ljava/lang/String;)Ljava/lang/Object;
    move-result-object v0
    if-eqz v0, :done
    check-cast v0, Landroid/os/Vibrator;
    int-to-long v1, p1
    invoke-virtual {v0, v1, v2}, Landroid/os/Vibrator;->vibrate(J)V
    :done
    return-void
.end method

# Takes a name, a type and base64. The bytes wait in a file, since the app may be stopped while the picker is open.
.method public save(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)V
    .locals 4
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    iget-object v0, p0, Lbaize/Bridge;->activity:Landroid/app/Activity;
    const/4 v1, 0x0    # Base64.DEFAULT and MODE_PRIVATE
    invoke-static {p3, v1}, Landroid/util/Base64;->decode(Ljava/lang/String;I)[B
    move-result-object v2
    const-string v3, "saving"
    invoke-virtual {v0, v3, v1}, Landroid/content/Context;->openFileOutput(Ljava/lang/String;I)Ljava/io/FileOutputStream;
    move-result-object v3
    invoke-virtual {v3, v2}, Ljava/io/OutputStream;->write([B)V
    invoke-virtual {v3}, Ljava/io/OutputStream;->close()V

    const-string v1, "android.intent.action.CREATE_DOCUMENT"
    invoke-static {v1, p2}, Lbaize/Chooser;->picker(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;
    move-result-object v1
    const-string v2, "android.intent.extra.TITLE"
    invoke-virtual {v1, v2, p1}, Landroid/content/Intent;->putExtra(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;
    iput-object v1, p0, Lbaize/Bridge;->picker:Landroid/content/Intent;
    invoke-virtual {v0, p0}, Landroid/app/Activity;->runOnUiThread(Ljava/lang/Runnable;)V
    return-void
.end method

# Opens the picker, on the main thread.
.method public run()V
    .locals 3
    iget-object v0, p0, Lbaize/Bridge;->activity:Landroid/app/Activity;
    iget-object v1, p0, Lbaize/Bridge;->picker:Landroid/content/Intent;
    const/4 v2, 0x2
    :try
    invoke-virtual {v0, v1, v2}, Landroid/app/Activity;->startActivityForResult(Landroid/content/Intent;I)V
    :tried
    .catch Ljava/lang/RuntimeException; {:try .. :tried} :failed
    return-void

    :failed
    move-exception v0
    invoke-direct {p0, v0}, Lbaize/Bridge;->complain(Ljava/lang/Throwable;)V
    return-void
.end method

.method finishSaving(Landroid/net/Uri;)V
    .locals 2
    if-eqz p1, :tidy
    :try
    invoke-direct {p0, p1}, Lbaize/Bridge;->copyTo(Landroid/net/Uri;)V
    :tried
    .catch Ljava/lang/Exception; {:try .. :tried} :failed
    goto :tidy

    :failed
    move-exception v0
    invoke-direct {p0, v0}, Lbaize/Bridge;->complain(Ljava/lang/Throwable;)V

    :tidy
    iget-object v0, p0, Lbaize/Bridge;->activity:Landroid/app/Activity;
    const-string v1, "saving"
    invoke-virtual {v0, v1}, Landroid/content/Context;->deleteFile(Ljava/lang/String;)Z
    return-void
.end method

.method private copyTo(Landroid/net/Uri;)V
    .locals 5
    iget-object v0, p0, Lbaize/Bridge;->activity:Landroid/app/Activity;
    const-string v1, "saving"
    invoke-virtual {v0, v1}, Landroid/content/Context;->openFileInput(Ljava/lang/String;)Ljava/io/FileInputStream;
    move-result-object v1
    invoke-virtual {v0}, Landroid/content/Context;->getContentResolver()Landroid/content/ContentResolver;
    move-result-object v0
    invoke-static {v0, p1}, Lbaize/Bridge;->openEmpty(Landroid/content/ContentResolver;Landroid/net/Uri;)Ljava/io/OutputStream;
    move-result-object v0
    const/16 v2, 0x4000
    new-array v2, v2, [B
    const/4 v3, 0x0
    :copy
    invoke-virtual {v1, v2}, Ljava/io/InputStream;->read([B)I
    move-result v4
    if-ltz v4, :copied
    invoke-virtual {v0, v2, v3, v4}, Ljava/io/OutputStream;->write([BII)V
    goto :copy
    :copied
    invoke-virtual {v1}, Ljava/io/InputStream;->close()V
    invoke-virtual {v0}, Ljava/io/OutputStream;->close()V
    return-void
.end method

# Mode "w" may leave the tail of a longer file in place, but it is all that some cloud drives take.
.method private static openEmpty(Landroid/content/ContentResolver;Landroid/net/Uri;)Ljava/io/OutputStream;
    .locals 1
    const-string v0, "wt"
    :try
    invoke-virtual {p0, p1, v0}, Landroid/content/ContentResolver;->openOutputStream(Landroid/net/Uri;Ljava/lang/String;)Ljava/io/OutputStream;
    move-result-object v0
    :tried
    .catch Ljava/lang/Exception; {:try .. :tried} :plainly
    return-object v0

    :plainly
    const-string v0, "w"
    invoke-virtual {p0, p1, v0}, Landroid/content/ContentResolver;->openOutputStream(Landroid/net/Uri;Ljava/lang/String;)Ljava/io/OutputStream;
    move-result-object v0
    return-object v0
.end method

.method private complain(Ljava/lang/Throwable;)V
    .locals 3
    iget-object v0, p0, Lbaize/Bridge;->activity:Landroid/app/Activity;
    invoke-virtual {p1}, Ljava/lang/Throwable;->toString()Ljava/lang/String;
    move-result-object v1
    const/4 v2, 0x1    # LENGTH_LONG
    invoke-static {v0, v1, v2}, Landroid/widget/Toast;->makeText(Landroid/content/Context;Ljava/lang/CharSequence;I)Landroid/widget/Toast;
    move-result-object v0
    invoke-virtual {v0}, Landroid/widget/Toast;->show()V
    return-void
.end method

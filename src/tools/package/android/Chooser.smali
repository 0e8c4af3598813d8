# Answers the page's <input type="file"> with the system's picker, which needs no permission.
.class public final Lbaize/Chooser;
.super Landroid/webkit/WebChromeClient;

.field private final activity:Landroid/app/Activity;
.field private waiting:Landroid/webkit/ValueCallback;

.method public constructor <init>(Landroid/app/Activity;)V
    .locals 0
    invoke-direct {p0}, Landroid/webkit/WebChromeClient;-><init>()V
    iput-object p1, p0, Lbaize/Chooser;->activity:Landroid/app/Activity;
    return-void
.end method

.method public onShowFileChooser(Landroid/webkit/WebView;Landroid/webkit/ValueCallback;Landroid/webkit/WebChromeClient$FileChooserParams;)Z
    .locals 4
    const/4 v3, 0x0
    invoke-virtual {p0, v3}, Lbaize/Chooser;->answer(Landroid/net/Uri;)V
    iput-object p2, p0, Lbaize/Chooser;->waiting:Landroid/webkit/ValueCallback;
    const-string v0, "android.intent.action.OPEN_DOCUMENT"
    const-string v1, "*/*"
    invoke-static {v0, v1}, Lbaize/Chooser;->picker(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;
    move-result-object v0
    iget-object v1, p0, Lbaize/Chooser;->activity:Landroid/app/Activity;
    const/4 v2, 0x1
    :try
    invoke-virtual {v1, v0, v2}, Landroid/app/Activity;->startActivityForResult(Landroid/content/Intent;I)V
    :tried
    .catch Ljava/lang/RuntimeException; {:try .. :tried} :no_picker
    return v2

    :no_picker
    invoke-virtual {p0, v3}, Lbaize/Chooser;->answer(Landroid/net/Uri;)V
    return v2
.end method

# From an action and a type of file.
.method static picker(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;
    .locals 2
    new-instance v0, Landroid/content/Intent;
    invoke-direct {v0, p0}, Landroid/content/Intent;-><init>(Ljava/lang/String;)V
    const-string v1, "android.intent.category.OPENABLE"
    invoke-virtual {v0, v1}, Landroid/content/Intent;->addCategory(Ljava/lang/String;)Landroid/content/Intent;
    invoke-virtual {v0, p1}, Landroid/content/Intent;->setType(Ljava/lang/String;)Landroid/content/Intent;
    return-object v0
.end method

# Each request must be answered once, if only with null, or the WebView never asks again.
.method answer(Landroid/net/Uri;)V
    .locals 3
    iget-object v0, p0, Lbaize/Chooser;->waiting:Landroid/webkit/ValueCallback;
    if-eqz v0, :done
    const/4 v1, 0x0
    iput-object v1, p0, Lbaize/Chooser;->waiting:Landroid/webkit/ValueCallback;
    if-eqz p1, :tell
    const/4 v1, 0x1
    new-array v1, v1, [Landroid/net/Uri;
    const/4 v2, 0x0
    aput-object p1, v1, v2
    :tell
    invoke-interface {v0, v1}, Landroid/webkit/ValueCallback;->onReceiveValue(Ljava/lang/Object;)V
    :done
    return-void
.end method

# Keeps the WebView on the game's page, and tells the activity if the page's process dies.
.class public final Lbaize/Client;
.super Landroid/webkit/WebViewClient;

.field private final activity:Lbaize/GameActivity;

.method public constructor <init>(Lbaize/GameActivity;)V
    .locals 0
    invoke-direct {p0}, Landroid/webkit/WebViewClient;-><init>()V
    iput-object p1, p0, Lbaize/Client;->activity:Lbaize/GameActivity;
    return-void
.end method

.method public shouldOverrideUrlLoading(Landroid/webkit/WebView;Ljava/lang/String;)Z
    .locals 1
    const-string v0, "file:///android_asset/index.html"
    invoke-virtual {p2, v0}, Ljava/lang/String;->startsWith(Ljava/lang/String;)Z
    move-result v0
    xor-int/lit8 v0, v0, 0x1
    return v0
.end method

# Called from Android 8 on. Left alone, it would crash the app.
.method public onRenderProcessGone(Landroid/webkit/WebView;Landroid/webkit/RenderProcessGoneDetail;)Z
    .locals 1
    iget-object v0, p0, Lbaize/Client;->activity:Lbaize/GameActivity;
    invoke-virtual {v0}, Lbaize/GameActivity;->onPageDied()V
    const/4 v0, 0x1
    return v0
.end method

# The app's one screen: a WebView that fills the display. It is in smali, the text form of Android's bytecode, so that
# building it needs no Android SDK. `.locals` counts the v registers of a method; p0 is `this`, then come its parameters.
.class public final Lbaize/GameActivity;
.super Landroid/app/Activity;
.implements Landroid/webkit/ValueCallback;

# When the page's process last died in sight of the player, and how many times running it has soon after the last.
# They are static, to outlast the activity.
.field private static diedAt:J
.field private static deaths:I

.field private isVisible:Z
.field private frame:Landroid/view/ViewGroup;
# Null once the page's process has died, since such a WebView may not be used again.
.field private web:Landroid/webkit/WebView;
.field private bridge:Lbaize/Bridge;
.field private chooser:Lbaize/Chooser;

.method public constructor <init>()V
    .locals 0
    invoke-direct {p0}, Landroid/app/Activity;-><init>()V
    return-void
.end method

.method protected onCreate(Landroid/os/Bundle;)V
    .locals 4
    invoke-super {p0, p1}, Landroid/app/Activity;->onCreate(Landroid/os/Bundle;)V
    const/4 v0, 0x3    # STREAM_MUSIC
    invoke-virtual {p0, v0}, Landroid/app/Activity;->setVolumeControlStream(I)V

    invoke-virtual {p0}, Landroid/content/Context;->getApplicationInfo()Landroid/content/pm/ApplicationInfo;
    move-result-object v0
    iget v0, v0, Landroid/content/pm/ApplicationInfo;->flags:I
    and-int/lit8 v0, v0, 0x2    # FLAG_DEBUGGABLE
    if-eqz v0, :make_view
    const/4 v0, 0x1
    invoke-static {v0}, Landroid/webkit/WebView;->setWebContentsDebuggingEnabled(Z)V

    :make_view
    new-instance v0, Landroid/webkit/WebView;
    invoke-direct {v0, p0}, Landroid/webkit/WebView;-><init>(Landroid/content/Context;)V
    iput-object v0, p0, Lbaize/GameActivity;->web:Landroid/webkit/WebView;
    invoke-static {v0}, Lbaize/GameActivity;->configure(Landroid/webkit/WebView;)V

    new-instance v1, Lbaize/Client;
    invoke-direct {v1, p0}, Lbaize/Client;-><init>(Lbaize/GameActivity;)V
    invoke-virtual {v0, v1}, Landroid/webkit/WebView;->setWebViewClient(Landroid/webkit/WebViewClient;)V

    new-instance v1, Lbaize/Chooser;
    invoke-direct {v1, p0}, Lbaize/Chooser;-><init>(Landroid/app/Activity;)V
    iput-object v1, p0, Lbaize/GameActivity;->chooser:Lbaize/Chooser;
    invoke-virtual {v0, v1}, Landroid/webkit/WebView;->setWebChromeClient(Landroid/webkit/WebChromeClient;)V

    new-instance v1, Lbaize/Insets;
    invoke-direct {v1, v0}, Lbaize/Insets;-><init>(Landroid/webkit/WebView;)V
    new-instance v2, Lbaize/Bridge;
    invoke-direct {v2, p0, v1}, Lbaize/Bridge;-><init>(Landroid/app/Activity;Lbaize/Insets;)V
    iput-object v2, p0, Lbaize/GameActivity;->bridge:Lbaize/Bridge;
    const-string v3, "baizeAndroid"
    invoke-virtual {v0, v2, v3}, Landroid/webkit/WebView;->addJavascriptInterface(Ljava/lang/Object;Ljava/lang/String;)V

    # A frame listens for insets, because a WebView may set a listener of its own in place of ours.
    new-instance v2, Landroid/widget/FrameLayout;
    invoke-direct {v2, p0}, Landroid/widget/FrameLayout;-><init>(Landroid/content/Context;)V
    invoke-virtual {v2, v1}, Landroid/view/View;->setOnApplyWindowInsetsListener(Landroid/view/View$OnApplyWindowInsetsListener;)V
    iput-object v2, p0, Lbaize/GameActivity;->frame:Landroid/view/ViewGroup;
    invoke-virtual {v2, v0}, Landroid/view/ViewGroup;->addView(Landroid/view/View;)V
    invoke-virtual {p0, v2}, Landroid/app/Activity;->setContentView(Landroid/view/View;)V
    invoke-direct {p0}, Lbaize/GameActivity;->fillScreen()V

    const-string v1, "file:///android_asset/index.html"
    invoke-virtual {v0, v1}, Landroid/webkit/WebView;->loadUrl(Ljava/lang/String;)V
    invoke-virtual {v0}, Landroid/view/View;->requestFocus()Z
    return-void
.end method

.method private static configure(Landroid/webkit/WebView;)V
    .locals 2
    invoke-virtual {p0}, Landroid/webkit/WebView;->getSettings()Landroid/webkit/WebSettings;
    move-result-object v0
    const/4 v1, 0x1
    invoke-virtual {v0, v1}, Landroid/webkit/WebSettings;->setJavaScriptEnabled(Z)V
    invoke-virtual {v0, v1}, Landroid/webkit/WebSettings;->setDomStorageEnabled(Z)V
    const/4 v1, 0x0
    invoke-virtual {v0, v1}, Landroid/webkit/WebSettings;->setMediaPlaybackRequiresUserGesture(Z)V
    # The app's own assets stay readable.
    invoke-virtual {v0, v1}, Landroid/webkit/WebSettings;->setAllowFileAccess(Z)V
    # Clear, so that the table's colour shows while the page loads.
    invoke-virtual {p0, v1}, Landroid/webkit/WebView;->setBackgroundColor(I)V
    # The game has a size setting of its own, which enlarges the boxes along with the text.
    const/16 v1, 0x64
    invoke-virtual {v0, v1}, Landroid/webkit/WebSettings;->setTextZoom(I)V
    return-void
.end method

.method private fillScreen()V
    .locals 2
    invoke-virtual {p0}, Landroid/app/Activity;->getWindow()Landroid/view/Window;
    move-result-object v0
    invoke-virtual {v0}, Landroid/view/Window;->getDecorView()Landroid/view/View;
    move-result-object v0
    # IMMERSIVE_STICKY, LAYOUT_FULLSCREEN, LAYOUT_HIDE_NAVIGATION, FULLSCREEN and HIDE_NAVIGATION. Without
    # LAYOUT_STABLE, the insets count a bar only while it is really there.
    const/16 v1, 0x1606
    invoke-virtual {v0, v1}, Landroid/view/View;->setSystemUiVisibility(I)V
    return-void
.end method

.method public onWindowFocusChanged(Z)V
    .locals 0
    invoke-super {p0, p1}, Landroid/app/Activity;->onWindowFocusChanged(Z)V
    if-eqz p1, :done
    invoke-direct {p0}, Lbaize/GameActivity;->fillScreen()V
    :done
    return-void
.end method

# Not onResume and onPause: in a split screen, an app that is paused can still be seen.
.method protected onStart()V
    .locals 1
    invoke-super {p0}, Landroid/app/Activity;->onStart()V
    const/4 v0, 0x1
    iput-boolean v0, p0, Lbaize/GameActivity;->isVisible:Z
    iget-object v0, p0, Lbaize/GameActivity;->web:Landroid/webkit/WebView;
    if-eqz v0, :start_afresh
    invoke-virtual {v0}, Landroid/webkit/WebView;->onResume()V
    return-void

    :start_afresh
    invoke-virtual {p0}, Landroid/app/Activity;->recreate()V
    return-void
.end method

.method protected onStop()V
    .locals 1
    const/4 v0, 0x0
    iput-boolean v0, p0, Lbaize/GameActivity;->isVisible:Z
    iget-object v0, p0, Lbaize/GameActivity;->web:Landroid/webkit/WebView;
    if-eqz v0, :done
    invoke-virtual {v0}, Landroid/webkit/WebView;->onPause()V
    :done
    invoke-super {p0}, Landroid/app/Activity;->onStop()V
    return-void
.end method

.method protected onDestroy()V
    .locals 0
    invoke-direct {p0}, Lbaize/GameActivity;->removePage()V
    invoke-super {p0}, Landroid/app/Activity;->onDestroy()V
    return-void
.end method

.method private removePage()V
    .locals 3
    iget-object v0, p0, Lbaize/GameActivity;->web:Landroid/webkit/WebView;
    if-eqz v0, :done
    iget-object v1, p0, Lbaize/GameActivity;->frame:Landroid/view/ViewGroup;
    # Its listener would go on speaking to the page.
    const/4 v2, 0x0
    invoke-virtual {v1, v2}, Landroid/view/View;->setOnApplyWindowInsetsListener(Landroid/view/View$OnApplyWindowInsetsListener;)V
    invoke-virtual {v1, v0}, Landroid/view/ViewGroup;->removeView(Landroid/view/View;)V
    invoke-virtual {v0}, Landroid/webkit/WebView;->destroy()V
    const/4 v0, 0x0
    iput-object v0, p0, Lbaize/GameActivity;->web:Landroid/webkit/WebView;
    :done
    return-void
.end method

# Out of sight, the system has only taken the memory back, and onStart makes a new page. In sight one is made at once,
# but a page that dies three times running, each within a minute of the last, would go on for ever: the app then closes.
.method public onPageDied()V
    .locals 6
    invoke-direct {p0}, Lbaize/GameActivity;->removePage()V
    iget-boolean v0, p0, Lbaize/GameActivity;->isVisible:Z
    if-eqz v0, :done

    invoke-static {}, Landroid/os/SystemClock;->elapsedRealtime()J
    move-result-wide v0
    sget-wide v2, Lbaize/GameActivity;->diedAt:J
    sput-wide v0, Lbaize/GameActivity;->diedAt:J
    sub-long/2addr v0, v2
    const-wide/32 v2, 60000
    cmp-long v4, v0, v2
    sget v5, Lbaize/GameActivity;->deaths:I
    if-ltz v4, :count
    const/4 v5, 0x0
    :count
    add-int/lit8 v5, v5, 0x1
    sput v5, Lbaize/GameActivity;->deaths:I
    const/4 v4, 0x3
    if-ge v5, v4, :give_up
    invoke-virtual {p0}, Landroid/app/Activity;->recreate()V
    :done
    return-void

    :give_up
    const-string v0, "The game keeps stopping, so it has closed. Close other apps, or update Android System WebView."
    const/4 v1, 0x1    # LENGTH_LONG
    invoke-static {p0, v0, v1}, Landroid/widget/Toast;->makeText(Landroid/content/Context;Ljava/lang/CharSequence;I)Landroid/widget/Toast;
    move-result-object v0
    invoke-virtual {v0}, Landroid/widget/Toast;->show()V
    invoke-virtual {p0}, Landroid/app/Activity;->finish()V
    return-void
.end method

# The page is asked, since canGoBack passes over any entry of its history that was added with no tap.
.method public onBackPressed()V
    .locals 2
    iget-object v0, p0, Lbaize/GameActivity;->web:Landroid/webkit/WebView;
    if-eqz v0, :done
    const-string v1, "!dispatchEvent(new Event('baize-back',{cancelable:true}))"
    invoke-virtual {v0, v1, p0}, Landroid/webkit/WebView;->evaluateJavascript(Ljava/lang/String;Landroid/webkit/ValueCallback;)V
    :done
    return-void
.end method

# The page's answer: whether it went back.
.method public onReceiveValue(Ljava/lang/Object;)V
    .locals 1
    const-string v0, "true"
    invoke-virtual {v0, p1}, Ljava/lang/String;->equals(Ljava/lang/Object;)Z
    move-result v0
    if-nez v0, :done
    const/4 v0, 0x1
    invoke-virtual {p0, v0}, Landroid/app/Activity;->moveTaskToBack(Z)Z
    :done
    return-void
.end method

# Request 1 is the chooser's, and 2 the bridge's. Each is given the document, or null if none was chosen.
.method protected onActivityResult(IILandroid/content/Intent;)V
    .locals 2
    const/4 v0, 0x0
    const/4 v1, -0x1    # RESULT_OK
    if-ne p2, v1, :hand_over
    if-eqz p3, :hand_over
    invoke-virtual {p3}, Landroid/content/Intent;->getData()Landroid/net/Uri;
    move-result-object v0

    :hand_over
    const/4 v1, 0x1
    if-ne p1, v1, :save
    iget-object v1, p0, Lbaize/GameActivity;->chooser:Lbaize/Chooser;
    invoke-virtual {v1, v0}, Lbaize/Chooser;->answer(Landroid/net/Uri;)V
    return-void

    :save
    iget-object v1, p0, Lbaize/GameActivity;->bridge:Lbaize/Bridge;
    invoke-virtual {v1, v0}, Lbaize/Bridge;->finishSaving(Landroid/net/Uri;)V
    return-void
.end method

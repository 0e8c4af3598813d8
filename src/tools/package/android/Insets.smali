# Measures what covers the window's edges (bars, the keyboard, a notch, round corners), and has the page ask again.
.class public final Lbaize/Insets;
.super Ljava/lang/Object;
.implements Landroid/view/View$OnApplyWindowInsetsListener;

.field private final web:Landroid/webkit/WebView;
# "[top, right, bottom, left, radius]". The page reads it on another thread.
.field volatile json:Ljava/lang/String;

.method public constructor <init>(Landroid/webkit/WebView;)V
    .locals 1
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    iput-object p1, p0, Lbaize/Insets;->web:Landroid/webkit/WebView;
    const-string v0, "[0, 0, 0, 0, 0]"
    iput-object v0, p0, Lbaize/Insets;->json:Ljava/lang/String;
    return-void
.end method

.method public onApplyWindowInsets(Landroid/view/View;Landroid/view/WindowInsets;)Landroid/view/WindowInsets;
    .locals 5
    const/4 v0, 0x5
    new-array v0, v0, [I
    invoke-virtual {p2}, Landroid/view/WindowInsets;->getSystemWindowInsetTop()I
    move-result v1
    invoke-virtual {p2}, Landroid/view/WindowInsets;->getSystemWindowInsetRight()I
    move-result v2
    invoke-virtual {p2}, Landroid/view/WindowInsets;->getSystemWindowInsetBottom()I
    move-result v3
    invoke-virtual {p2}, Landroid/view/WindowInsets;->getSystemWindowInsetLeft()I
    move-result v4
    invoke-static {v0, v1, v2, v3, v4}, Lbaize/Insets;->cover([IIIII)V

    sget v1, Landroid/os/Build$VERSION;->SDK_INT:I
    const/16 v2, 28
    if-lt v1, v2, :tell
    invoke-static {v0, p2}, Lbaize/Insets;->addNotch([ILandroid/view/WindowInsets;)V
    const/16 v2, 31
    if-lt v1, v2, :tell
    invoke-static {v0, p2}, Lbaize/Insets;->addCorners([ILandroid/view/WindowInsets;)V

    :tell
    invoke-static {v0}, Ljava/util/Arrays;->toString([I)Ljava/lang/String;
    move-result-object v0
    iput-object v0, p0, Lbaize/Insets;->json:Ljava/lang/String;
    iget-object v0, p0, Lbaize/Insets;->web:Landroid/webkit/WebView;
    const-string v1, "dispatchEvent(new Event('resize'))"
    const/4 v2, 0x0
    invoke-virtual {v0, v1, v2}, Landroid/webkit/WebView;->evaluateJavascript(Ljava/lang/String;Landroid/webkit/ValueCallback;)V
    # Otherwise a new WebView would make room for the keyboard a second time.
    invoke-virtual {p2}, Landroid/view/WindowInsets;->consumeSystemWindowInsets()Landroid/view/WindowInsets;
    move-result-object v0
    return-object v0
.end method

# Android 9 and up.
.method private static addNotch([ILandroid/view/WindowInsets;)V
    .locals 4
    invoke-virtual {p1}, Landroid/view/WindowInsets;->getDisplayCutout()Landroid/view/DisplayCutout;
    move-result-object p1
    if-eqz p1, :done
    invoke-virtual {p1}, Landroid/view/DisplayCutout;->getSafeInsetTop()I
    move-result v0
    invoke-virtual {p1}, Landroid/view/DisplayCutout;->getSafeInsetRight()I
    move-result v1
    invoke-virtual {p1}, Landroid/view/DisplayCutout;->getSafeInsetBottom()I
    move-result v2
    invoke-virtual {p1}, Landroid/view/DisplayCutout;->getSafeInsetLeft()I
    move-result v3
    invoke-static {p0, v0, v1, v2, v3}, Lbaize/Insets;->cover([IIIII)V
    :done
    return-void
.end method

# Android 12 and up. Takes the largest radius of the four.
.method private static addCorners([ILandroid/view/WindowInsets;)V
    .locals 3
    const/4 v0, 0x0
    const/4 v2, 0x4
    :corner
    invoke-virtual {p1, v0}, Landroid/view/WindowInsets;->getRoundedCorner(I)Landroid/view/RoundedCorner;
    move-result-object v1
    if-eqz v1, :next
    invoke-virtual {v1}, Landroid/view/RoundedCorner;->getRadius()I
    move-result v1
    invoke-static {p0, v2, v1}, Lbaize/Insets;->raise([III)V
    :next
    add-int/lit8 v0, v0, 0x1
    if-lt v0, v2, :corner
    return-void
.end method

# Raises the first four numbers to at least a top, right, bottom and left.
.method private static cover([IIIII)V
    .locals 1
    const/4 v0, 0x0
    invoke-static {p0, v0, p1}, Lbaize/Insets;->raise([III)V
    const/4 v0, 0x1
    invoke-static {p0, v0, p2}, Lbaize/Insets;->raise([III)V
    const/4 v0, 0x2
    invoke-static {p0, v0, p3}, Lbaize/Insets;->raise([III)V
    const/4 v0, 0x3
    invoke-static {p0, v0, p4}, Lbaize/Insets;->raise([III)V
    return-void
.end method

# p0[p1] = max(p0[p1], p2)
.method private static raise([III)V
    .locals 1
    aget v0, p0, p1
    if-ge v0, p2, :done
    aput p2, p0, p1
    :done
    return-void
.end method

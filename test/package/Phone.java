// Takes the app through its life, as Android and the page would, and prints what it asks of Android.
package standin;

import android.app.Activity;
import android.os.*;
import android.view.*;
import android.webkit.*;
import java.util.*;

public class Phone {
  static Activity app;
  static WebView web;

  public static void log(Object... words) {
    System.out.println("  " + String.join(" ", Arrays.stream(words).map(String::valueOf).toList()));
  }

  static void step(String title) {
    System.out.println(title);
  }

  static Object fromPage(String name, Object... given) throws Exception {
    for (var method : web.bridge.getClass().getMethods()) {
      if (method.getName().equals(name)) return method.invoke(web.bridge, given);
    }
    throw new NoSuchMethodException(name);
  }

  static void launch(String title, int flags) throws Exception {
    step(title);
    app = (Activity) Class.forName("baize.GameActivity").getConstructor().newInstance();
    app.info.flags = flags;
    app.create();
    web = (WebView) ((ViewGroup) app.content).child;
  }

  static void open(String title, String chosen) {
    step(title);
    web.chrome.onShowFileChooser(web, uris -> log("page is given", Arrays.toString(uris)), null);
    app.result(1, chosen);
  }

  static void save(String title, String chosen) throws Exception {
    step(title);
    fromPage("save", "log.json", "application/json", Base64.getEncoder().encodeToString(new byte[40000]));
    app.result(2, chosen);
  }

  public static void main(String[] words) throws Exception {
    launch("Launched", ~2);
    log("insets", fromPage("insets"));
    for (int level : new int[] {24, 27, 28, 30, 31}) {
      step("Insets at API " + level);
      Build.VERSION.SDK_INT = level;
      var notch = level == 30 ? null : new DisplayCutout(91, 92, 3, 94);
      app.content.listener.onApplyWindowInsets(app.content, new WindowInsets(11, 12, 13, 14, notch));
      log("insets", fromPage("insets"));
    }
    for (String answer : List.of("true", "false")) {
      step("Back, and the page answers " + answer);
      app.onBackPressed();
      web.asker.onReceiveValue(answer);
    }
    step("Vibration of 0 and 25");
    fromPage("vibrate", 0);
    fromPage("vibrate", 25);
    open("A file is opened", "log");
    open("Opening is cancelled", null);
    save("A file is saved", "log");
    save("A file is saved where truncating is refused", "cloud");
    save("Saving fails", "full");
    save("Saving is cancelled", null);
    app.hasPicker = false;
    open("Opening, with no picker", null);
    save("Saving, with no picker", null);
    step("Leaving the page");
    for (String url : List.of("file:///android_asset/index.html#try", "https://example.org/")) {
      log(url, "is stopped:", web.client.shouldOverrideUrlLoading(web, url));
    }
    step("Focus is lost and comes back");
    app.onWindowFocusChanged(false);
    app.onWindowFocusChanged(true);
    step("The page's process dies out of sight");
    app.hide();
    log("handled:", web.client.onRenderProcessGone(web, null));
    step("The player comes back");
    app.show();
    app.end();
    for (int seconds : new int[] {0, 5, 61, 5, 5}) {
      var out = System.out;
      System.setOut(new java.io.PrintStream(java.io.OutputStream.nullOutputStream()));
      launch("", 0);
      System.setOut(out);
      SystemClock.now += 1000 * seconds;
      step("The page's process dies in sight, " + seconds + " s later");
      log("handled:", web.client.onRenderProcessGone(web, null));
      app.onBackPressed();
      app.end();
    }
    launch("Launched as a debug app", 2);
  }
}

// Shows the game in a window of its own, with the system's WebKitGTK. The page and the icon are inside the program.
#include <webkit2/webkit2.h>

#include "game.h"

#define SCHEME "baize"
#define PAGE SCHEME "://game/"

#define EMBED(name, path)                                                                             \
  __asm__(".pushsection .rodata\n" #name ": .incbin \"" path "\"\n" #name "_end:\n.popsection\n"); \
  extern const char name[] __attribute__((visibility("hidden"))), name##_end[] __attribute__((visibility("hidden")))
#define STREAM_OF(name) g_memory_input_stream_new_from_data(name, name##_end - name, NULL)

EMBED(game_page, "../index.html");
EMBED(game_icon, "../icon.png");

static void serve_page(WebKitURISchemeRequest *request, gpointer) {
  g_autoptr(GInputStream) stream = STREAM_OF(game_page);
  webkit_uri_scheme_request_finish(request, stream, game_page_end - game_page, "text/html");
}

// The page's own policy forbids it to connect. This forbids it to be replaced by another, as by a dropped link.
static gboolean stay_on_page(WebKitWebView *, WebKitPolicyDecision *decision, WebKitPolicyDecisionType type, gpointer) {
  if (type == WEBKIT_POLICY_DECISION_TYPE_RESPONSE) return FALSE;
  WebKitNavigationAction *action =
      webkit_navigation_policy_decision_get_navigation_action(WEBKIT_NAVIGATION_POLICY_DECISION(decision));
  const char *address = webkit_uri_request_get_uri(webkit_navigation_action_get_request(action));
  if (g_str_has_prefix(address, PAGE) || g_str_has_prefix(address, "blob:")) return FALSE;
  webkit_policy_decision_ignore(decision);
  return TRUE;
}

static gboolean ask_where_to_save(WebKitDownload *download, const char *name, GtkWindow *window) {
  g_autoptr(GtkFileChooserNative) dialog =
      gtk_file_chooser_native_new(name, window, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
  gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), name);
  gtk_file_chooser_set_do_overwrite_confirmation(GTK_FILE_CHOOSER(dialog), TRUE);
  if (gtk_native_dialog_run(GTK_NATIVE_DIALOG(dialog)) == GTK_RESPONSE_ACCEPT) {
    g_autofree char *destination = gtk_file_chooser_get_uri(GTK_FILE_CHOOSER(dialog));
    webkit_download_set_allow_overwrite(download, TRUE);
    webkit_download_set_destination(download, destination);
  } else {
    webkit_download_cancel(download);
  }
  return TRUE;
}

static void start_download(WebKitWebContext *, WebKitDownload *download, GtkWindow *window) {
  g_signal_connect(download, "decide-destination", G_CALLBACK(ask_where_to_save), window);
}

static gboolean hide_menu(WebKitWebView *, WebKitContextMenu *, GdkEvent *, WebKitHitTestResult *hit, gpointer) {
  return !GAME_DEBUG && !webkit_hit_test_result_context_is_editable(hit);
}

static gboolean take_key(GtkWindow *window, GdkEventKey *event, gpointer) {
  if (event->keyval == GDK_KEY_q && event->state & GDK_CONTROL_MASK) gtk_window_close(window);
  if (event->keyval != GDK_KEY_F11) return FALSE;
  if (gdk_window_get_state(event->window) & GDK_WINDOW_STATE_FULLSCREEN) gtk_window_unfullscreen(window);
  else gtk_window_fullscreen(window);
  return TRUE;
}

// The page is told first, so that it can save. The window goes when the page has closed.
static gboolean close_page(GtkWindow *, GdkEvent *, WebKitWebView *view) {
  webkit_web_view_try_close(view);
  return TRUE;
}

static WebKitWebView *make_view(GtkWindow *window) {
  g_autofree char *data = g_build_filename(g_get_user_data_dir(), GAME_ID, NULL);
  g_autofree char *cache = g_build_filename(g_get_user_cache_dir(), GAME_ID, NULL);
  g_autoptr(WebKitWebsiteDataManager) storage =
      webkit_website_data_manager_new("base-data-directory", data, "base-cache-directory", cache, NULL);
  g_autoptr(WebKitWebContext) context = webkit_web_context_new_with_website_data_manager(storage);
  webkit_web_context_register_uri_scheme(context, SCHEME, serve_page, NULL, NULL);
  webkit_security_manager_register_uri_scheme_as_secure(webkit_web_context_get_security_manager(context), SCHEME);
  g_signal_connect(context, "download-started", G_CALLBACK(start_download), window);

  WebKitWebView *view = WEBKIT_WEB_VIEW(webkit_web_view_new_with_context(context));
  WebKitSettings *settings = webkit_web_view_get_settings(view);
  webkit_settings_set_enable_developer_extras(settings, GAME_DEBUG);
  webkit_settings_set_enable_write_console_messages_to_stdout(settings, GAME_DEBUG);
  GdkRGBA colour;
  if (gdk_rgba_parse(&colour, GAME_COLOUR)) webkit_web_view_set_background_color(view, &colour);
  g_signal_connect(view, "decide-policy", G_CALLBACK(stay_on_page), NULL);
  g_signal_connect(view, "context-menu", G_CALLBACK(hide_menu), NULL);
  g_signal_connect_swapped(view, "close", G_CALLBACK(gtk_widget_destroy), window);
  return view;
}

static void open_window(GtkApplication *application, gpointer) {
  GtkWindow *window = gtk_application_get_active_window(application);
  if (window) {
    gtk_window_present(window);
    return;
  }
  window = GTK_WINDOW(gtk_application_window_new(application));
  g_autoptr(GInputStream) stream = STREAM_OF(game_icon);
  g_autoptr(GdkPixbuf) icon = gdk_pixbuf_new_from_stream_at_scale(stream, 128, 128, TRUE, NULL, NULL);
  gtk_window_set_icon(window, icon);
  gtk_window_set_title(window, GAME_TITLE);
  gtk_window_set_default_size(window, 1100, 720);
  gtk_widget_set_size_request(GTK_WIDGET(window), 320, 320);

  WebKitWebView *view = make_view(window);
  g_signal_connect(window, "key-press-event", G_CALLBACK(take_key), NULL);
  g_signal_connect(window, "delete-event", G_CALLBACK(close_page), view);
  gtk_container_add(GTK_CONTAINER(window), GTK_WIDGET(view));
  webkit_web_view_load_uri(view, PAGE);
  gtk_widget_show_all(GTK_WIDGET(window));
  gtk_widget_grab_focus(GTK_WIDGET(view));
}

int main(int count, char **words) {
  // A desktop matches a window to its launcher by this name.
  g_set_prgname(GAME_ID);
  g_set_application_name(GAME_TITLE);
  g_autoptr(GtkApplication) application = gtk_application_new(GAME_ID, 0);
  g_signal_connect(application, "activate", G_CALLBACK(open_window), NULL);
  return g_application_run(G_APPLICATION(application), count, words);
}

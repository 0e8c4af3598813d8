// An Android app's manifest, name, theme and icons.
import { Fault } from '../../../content/diagnostics.ts';
import { type App, numbersIn } from '../app.ts';
import type { Files } from '../port.ts';

const ANDROID = 'xmlns:android="http://schemas.android.com/apk/res/android"';
/** Android 7. */
export const OLDEST = 24;
/** At 36, Android stops calling onBackPressed. */
const TARGET = 35;

/** Screen pixels to a unit. */
const DENSITIES = { mdpi: 1, hdpi: 1.5, xhdpi: 2, xxhdpi: 3, xxxhdpi: 4 };
/** A launcher shows the middle 72 units of an adaptive icon's 108. */
const SHOWN = 72 / 108;

/** The page copes with all of these, so none restarts the game. */
const CHANGES =
  'orientation|screenSize|smallestScreenSize|screenLayout|density|fontScale|uiMode|colorMode|keyboard|keyboardHidden|navigation|touchscreen|locale|layoutDirection|mcc|mnc';

/** Android installs an update only if this number has not fallen. */
function versionCodeOf({ version, at }: App): number {
  const [major, minor, patch] = numbersIn(version);
  if (major < 2100 && minor < 1000 && patch < 1000) return Math.max(1, (major * 1000 + minor) * 1000 + patch);
  throw new Fault(
    at('version'),
    'For Android, keep the first number of a version below 2100, and the others below 1000.',
  );
}

function manifestOf(app: App): string {
  const permissions = ['VIBRATE', ...(app.isOnline ? ['INTERNET', 'ACCESS_NETWORK_STATE'] : [])];
  // Without TLS is how a relay on a home network is reached. The page's own policy names the one that it may use.
  return `<manifest ${ANDROID} package="${app.id}" android:versionCode="${versionCodeOf(app)}" android:versionName="${app.version}">
  <uses-sdk android:minSdkVersion="${OLDEST}" android:targetSdkVersion="${TARGET}"/>
  ${permissions.map((name) => `<uses-permission android:name="android.permission.${name}"/>`).join('')}
  <uses-feature android:name="android.hardware.touchscreen" android:required="false"/>
  <application android:label="@string/name" android:icon="@mipmap/icon" android:theme="@style/Game"
      android:appCategory="game" android:supportsRtl="true" android:debuggable="${app.isDebug}"
      android:usesCleartextTraffic="${app.isOnline}">
    <meta-data android:name="android.webkit.WebView.MetricsOptOut" android:value="true"/>
    <meta-data android:name="android.webkit.WebView.EnableSafeBrowsing" android:value="false"/>
    <activity android:name="baize.GameActivity" android:exported="true" android:launchMode="singleTop"
        android:configChanges="${CHANGES}" android:windowSoftInputMode="adjustResize">
      <intent-filter>
        <action android:name="android.intent.action.MAIN"/>
        <category android:name="android.intent.category.LAUNCHER"/>
      </intent-filter>
    </activity>
  </application>
</manifest>`;
}

/** Android reads quotes, backslashes, `@` and `?` in a string after the XML is parsed, so its own escapes serve for both. */
function nameOf(name: string): string {
  const escaped = name.replace(/["'\\@?<>&]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return `<resources><string name="name" formatted="false">"${escaped}"</string></resources>`;
}

function folderFor(code: string): string {
  const { language, script, region } = new Intl.Locale(code);
  // Android still files these three under the codes that they had before 1989.
  const filed = { he: 'iw', id: 'in', yi: 'ji' }[language] ?? language;
  return ['values-b', filed, script, region].filter(Boolean).join('+');
}

/** A WebView tells the page that dark colours are wanted by whether the theme is a light one. */
const baseTheme = (parent: string) =>
  `<resources><style name="Base" parent="@android:style/Theme.Material.${parent}"/></resources>`;

const themeOf = ({ colour }: App) => `<resources>
  <color name="table">${colour}</color>
  <style name="Game" parent="@style/Base">
    <item name="android:windowBackground">@color/table</item>
    <item name="android:colorPrimary">@color/table</item>
    <item name="android:statusBarColor">@color/table</item>
    <item name="android:navigationBarColor">@color/table</item>
    <item name="android:windowLayoutInDisplayCutoutMode">shortEdges</item>
    <item name="android:forceDarkAllowed">false</item>
  </style>
</resources>`;

export async function resourcesOf(app: App): Promise<Files> {
  const files: Files = {
    'AndroidManifest.xml': manifestOf(app),
    'res/values/name.xml': nameOf(app.name),
    'res/values/theme.xml': themeOf(app),
    'res/values/base.xml': baseTheme('Light.NoActionBar'),
    'res/values-night/base.xml': baseTheme('NoActionBar'),
    'res/mipmap-anydpi-v26/icon.xml': `<adaptive-icon ${ANDROID}>
      <background android:drawable="@color/table"/><foreground android:drawable="@mipmap/layer"/></adaptive-icon>`,
    'res/mipmap-xxxhdpi/layer.png': await app.icon.maskable(108 * DENSITIES.xxxhdpi, SHOWN),
  };
  for (const [code, name] of Object.entries(app.names)) files[`res/${folderFor(code)}/name.xml`] = nameOf(name);
  for (const [density, scale] of Object.entries(DENSITIES)) {
    files[`res/mipmap-${density}/icon.png`] = await app.icon.plain(48 * scale);
  }
  return files;
}

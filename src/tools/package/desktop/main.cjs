// Shows the game in a window of its own. What is particular to the game is under "baize" in package.json.
const { join } = require('node:path');
const { app, BrowserWindow, Menu, session } = require('electron');
const { baize: game } = require('./package.json');

const PERMITTED = ['fullscreen', 'clipboard-sanitized-write'];
/** An online game's page names the one relay that it may reach. */
const REACHABLE = game.online ? /^(file:\/\/\/|(data|blob|devtools|wss?):)/ : /^(file:\/\/\/|(data|blob|devtools):)/;

function closeNetwork(browsing) {
  // A page on a Windows share has a host in its address.
  const isPage = ({ url, resourceType }) => resourceType === 'mainFrame' && url.startsWith('file:');
  browsing.webRequest.onBeforeRequest((request, answer) => {
    answer({ cancel: !isPage(request) && !REACHABLE.test(request.url) });
  });
  browsing.setPermissionRequestHandler((_, permission, answer) => answer(PERMITTED.includes(permission)));
  // Many features only check, and with no handler Electron says yes to every check.
  browsing.setPermissionCheckHandler((_, permission) => PERMITTED.includes(permission));
  // It would download dictionaries.
  browsing.setSpellCheckerEnabled(false);
}

function openWindow() {
  const window = new BrowserWindow({
    width: 1100,
    height: 780,
    minWidth: 320,
    minHeight: 320,
    title: game.title,
    backgroundColor: game.colour,
    icon: join(__dirname, 'icon.png'),
    webPreferences: { sandbox: true, contextIsolation: true, spellcheck: false, devTools: game.debug },
  });
  const page = window.webContents;
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.on('will-navigate', (event) => event.url === page.getURL() || event.preventDefault());
  page.on('before-input-event', (_, { type, key }) => {
    if (type === 'keyDown' && key === 'F11') window.setFullScreen(!window.isFullScreen());
    if (type === 'keyDown' && key === 'F12' && game.debug) page.toggleDevTools();
  });
  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  window.loadFile(join(__dirname, 'index.html'));
}

// Saves go by the id, so that they outlast a change of title.
app.setPath('userData', join(app.getPath('appData'), game.id));
if (!game.online) app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
app.on('window-all-closed', () => app.quit());

// A second copy could not open the saves.
if (app.requestSingleInstanceLock()) {
  app.whenReady().then(() => {
    // On macOS, copying, pasting and quitting work only through a menu.
    const menus = ['appMenu', 'editMenu', 'windowMenu'].map((role) => ({ role }));
    Menu.setApplicationMenu(process.platform === 'darwin' ? Menu.buildFromTemplate(menus) : null);
    closeNetwork(session.defaultSession);
    openWindow();
  });
} else app.quit();

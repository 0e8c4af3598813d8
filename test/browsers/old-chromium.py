# Shows one empty page in the Chromium 56 that is inside Qt 5.9, for old-chromium.ts to drive through its debugging port.
import sys

from PyQt5.QtCore import QUrl
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication

application = QApplication(sys.argv)
view = QWebEngineView()
view.resize(360, 780)
view.load(QUrl("about:blank"))
view.show()
application.exec_()

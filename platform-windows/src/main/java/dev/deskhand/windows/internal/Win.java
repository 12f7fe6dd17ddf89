package dev.deskhand.windows.internal;

/** Constants of the Windows headers, spelled as they are there so that a test can compare them. */
final class Win {
  // HRESULTs
  static final int E_NOTIMPL = 0x80004001;
  static final int E_NOINTERFACE = 0x80004002;
  static final int E_ACCESSDENIED = 0x80070005;
  static final int E_INVALIDARG = 0x80070057;
  static final int RPC_E_CALL_REJECTED = 0x80010001;
  static final int RPC_E_SERVERCALL_RETRYLATER = 0x8001010A;
  static final int RPC_E_CANTCALLOUT_ININPUTSYNCCALL = 0x8001010D;
  static final int RPC_E_DISCONNECTED = 0x80010108;
  static final int RPC_E_SERVER_DIED = 0x80010007;
  static final int RPC_E_SERVER_DIED_DNE = 0x80010012;
  static final int CO_E_OBJNOTCONNECTED = 0x800401FD;
  static final int UIA_E_ELEMENTNOTENABLED = 0x80040200;
  static final int UIA_E_ELEMENTNOTAVAILABLE = 0x80040201;
  static final int UIA_E_NOTSUPPORTED = 0x80040204;
  static final int UIA_E_TIMEOUT = 0x80131505;
  static final int UIA_E_INVALIDOPERATION = 0x80131509;

  // Win32 errors
  static final int ERROR_INVALID_WINDOW_HANDLE = 1400;
  static final int ERROR_TIMEOUT = 1460;
  static final int RPC_S_SERVER_UNAVAILABLE = 1722;
  static final int RPC_S_CALL_FAILED = 1726;

  // COM
  static final int COINIT_MULTITHREADED = 0;
  static final int CLSCTX_INPROC_SERVER = 1;
  static final int VT_I4 = 3;
  static final int VT_R8 = 5;
  static final int VT_BSTR = 8;
  static final int VT_BOOL = 11;
  static final int VT_UNKNOWN = 13;
  static final int VT_ARRAY = 0x2000;

  // UI Automation
  static final int TreeScope_Element = 1;
  static final int TreeScope_Children = 2;
  static final int TreeScope_Subtree = 7;
  static final int ToggleState_On = 1;
  static final int ToggleState_Indeterminate = 2;
  static final int ExpandCollapseState_Collapsed = 0;
  static final int ExpandCollapseState_LeafNode = 3;
  static final int ScrollAmount_SmallDecrement = 1;
  static final int ScrollAmount_NoAmount = 2;
  static final int ScrollAmount_SmallIncrement = 4;
  static final int STATE_SYSTEM_CHECKED = 0x10;
  static final int STATE_SYSTEM_DEFAULT = 0x100;

  // Windows
  static final int GWL_STYLE = -16;
  static final int GWL_EXSTYLE = -20;
  static final int GW_OWNER = 4;
  static final int GA_ROOT = 2;
  static final int WS_POPUP = 0x80000000;
  static final int WS_CAPTION = 0x00C00000;
  static final int WS_EX_TOPMOST = 0x8;
  static final int WS_EX_TRANSPARENT = 0x20;
  static final int WS_EX_TOOLWINDOW = 0x80;
  static final int WS_EX_LAYERED = 0x80000;
  static final int WS_EX_NOACTIVATE = 0x08000000;
  static final int ES_MULTILINE = 0x4;
  static final int SW_SHOWNOACTIVATE = 4;
  static final int SW_RESTORE = 9;
  static final int LWA_ALPHA = 2;
  static final int RGN_DIFF = 4;
  static final int DWMWA_EXTENDED_FRAME_BOUNDS = 9;
  static final int DWMWA_CLOAKED = 14;
  static final int DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2 = -4;

  // Messages and events
  static final int WM_NULL = 0;
  static final int WM_QUIT = 0x12;
  static final int WM_CANCELMODE = 0x1F;
  static final int WM_SYSCOMMAND = 0x112;
  static final int WM_APP = 0x8000;
  static final int SC_CLOSE = 0xF060;
  static final int PM_NOREMOVE = 0;
  static final int SMTO_NORMAL = 0;
  static final int WINEVENT_OUTOFCONTEXT = 0;
  static final int OBJID_WINDOW = 0;
  static final int OBJID_CARET = -8;
  static final int OBJID_CURSOR = -9;
  static final int EVENT_SYSTEM_FOREGROUND = 0x3;
  static final int EVENT_SYSTEM_MINIMIZEEND = 0x17;
  static final int EVENT_OBJECT_CREATE = 0x8000;
  static final int EVENT_OBJECT_STATECHANGE = 0x800A;
  static final int EVENT_OBJECT_NAMECHANGE = 0x800C;
  static final int EVENT_OBJECT_UNCLOAKED = 0x8018;

  // Input
  static final int INPUT_MOUSE = 0;
  static final int INPUT_KEYBOARD = 1;
  static final int KEYEVENTF_EXTENDEDKEY = 0x1;
  static final int KEYEVENTF_KEYUP = 0x2;
  static final int KEYEVENTF_UNICODE = 0x4;
  static final int MOUSEEVENTF_MOVE = 0x1;
  static final int MOUSEEVENTF_LEFTDOWN = 0x2;
  static final int MOUSEEVENTF_LEFTUP = 0x4;
  static final int MOUSEEVENTF_RIGHTDOWN = 0x8;
  static final int MOUSEEVENTF_RIGHTUP = 0x10;
  static final int MOUSEEVENTF_MIDDLEDOWN = 0x20;
  static final int MOUSEEVENTF_MIDDLEUP = 0x40;
  static final int MOUSEEVENTF_WHEEL = 0x800;
  static final int MOUSEEVENTF_HWHEEL = 0x1000;
  static final int MOUSEEVENTF_VIRTUALDESK = 0x4000;
  static final int MOUSEEVENTF_ABSOLUTE = 0x8000;
  static final int WHEEL_DELTA = 120;
  static final int MAPVK_VK_TO_VSC = 0;
  static final int SM_SWAPBUTTON = 23;
  static final int SM_XVIRTUALSCREEN = 76;
  static final int SM_YVIRTUALSCREEN = 77;
  static final int SM_CXVIRTUALSCREEN = 78;
  static final int SM_CYVIRTUALSCREEN = 79;
  static final int MONITOR_DEFAULTTONULL = 0;

  // Virtual keys
  static final int VK_BACK = 0x08;
  static final int VK_TAB = 0x09;
  static final int VK_RETURN = 0x0D;
  static final int VK_CAPITAL = 0x14;
  static final int VK_ESCAPE = 0x1B;
  static final int VK_SPACE = 0x20;
  static final int VK_PRIOR = 0x21;
  static final int VK_NEXT = 0x22;
  static final int VK_END = 0x23;
  static final int VK_HOME = 0x24;
  static final int VK_LEFT = 0x25;
  static final int VK_UP = 0x26;
  static final int VK_RIGHT = 0x27;
  static final int VK_DOWN = 0x28;
  static final int VK_SNAPSHOT = 0x2C;
  static final int VK_INSERT = 0x2D;
  static final int VK_DELETE = 0x2E;
  static final int VK_LWIN = 0x5B;
  static final int VK_RWIN = 0x5C;
  static final int VK_APPS = 0x5D;
  static final int VK_F1 = 0x70;
  static final int VK_LSHIFT = 0xA0;
  static final int VK_RSHIFT = 0xA1;
  static final int VK_LCONTROL = 0xA2;
  static final int VK_RCONTROL = 0xA3;
  static final int VK_LMENU = 0xA4;
  static final int VK_RMENU = 0xA5;

  // Pixels
  static final int SRCCOPY = 0x00CC0020;
  static final int CAPTUREBLT = 0x40000000;
  static final int DIB_RGB_COLORS = 0;
  static final int PW_RENDERFULLCONTENT = 2;

  // Processes and desktops
  static final int PROCESS_QUERY_LIMITED_INFORMATION = 0x1000;
  static final int TOKEN_QUERY = 0x8;
  static final int TokenIntegrityLevel = 25;
  static final int TokenUIAccess = 26;
  static final int DESKTOP_READOBJECTS = 0x1;
  static final int UOI_NAME = 2;

  private Win() {}
}
